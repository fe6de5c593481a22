"""The memory that code would need on a GPU, counted on the meta device."""

import weakref
from typing import Any

from torch.utils._python_dispatch import TorchDispatchMode

from ..training.syncs import tensors_in


class MemoryWatch(TorchDispatchMode):
    """`peak` is the most bytes that tensors held at once. It leaves out the workspaces of cuDNN and cuBLAS."""

    def __init__(self) -> None:
        super().__init__()
        self.alive: set[int] = set()
        self.now = 0
        self.peak = 0

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        output = func(*args, **kwargs or {})
        for tensor in tensors_in(output):
            if tensor.is_meta and id(storage := tensor.untyped_storage()) not in self.alive:
                self.alive.add(id(storage))
                self.now += storage.nbytes()
                weakref.finalize(storage, self._free, id(storage), storage.nbytes())
        self.peak = max(self.peak, self.now)
        return output

    def _free(self, key: int, size: int) -> None:
        self.alive.discard(key)
        self.now -= size
