"""Finding the operations that wait for a GPU, which a CUDA graph cannot hold, and the line that asked for them."""

import sysconfig
import traceback
from functools import cache
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves

aten = torch.ops.aten
INDEXING = {aten.index, aten.index_put, aten.index_put_, aten._index_put_impl_}
READS = {aten.item, aten._local_scalar_dense}
NEEDS_VALUES = {torch.Tag.data_dependent_output, torch.Tag.dynamic_output_shape}
_LIBRARIES = (Path(torch.__file__).parent, Path(__file__).parents[1])
_STANDARD_LIBRARY = Path(sysconfig.get_path("stdlib"))


def tensors_in(values: object) -> list[Tensor]:
    return [leaf for leaf in tree_leaves(values) if isinstance(leaf, Tensor)]


def solver_line(error: BaseException | None = None) -> str:
    """The innermost line outside torch and the harness: of the present call, or of where `error` was raised."""
    frames = traceback.walk_stack(None) if error is None else reversed(list(traceback.walk_tb(error.__traceback__)))
    for frame, line in frames:
        if name := _name_if_not_a_library(frame.f_code.co_filename):
            return f"{name}:{line}"
    return "an unknown line"


@cache
def _name_if_not_a_library(filename: str) -> str | None:
    file = Path(filename)
    standard = _STANDARD_LIBRARY in (file.parent, file.parent.parent) or file.name.startswith("<frozen")
    return None if standard or any(map(file.is_relative_to, _LIBRARIES)) else file.name


def why_it_waits(operation: Any, args: Any, kwargs: dict[str, Any]) -> str | None:
    given = tensors_in((args, kwargs))
    on_host = [tensor for tensor in given if tensor.is_cpu]
    on_device = len(on_host) < len(given)
    kind = getattr(operation, "overloadpacket", None)
    if kind is aten._to_copy and kwargs.get("device") and on_device == (kwargs["device"].type == "cpu"):
        return "a copy to the host" if on_device else "a list, or a tensor from the host,"
    if not on_device:
        return None
    if kind is aten.lift_fresh or (on_host and (kind is aten.copy_ or kind in INDEXING)):
        return "a list, or a tensor from the host,"
    if kind in INDEXING:
        masked = any(index.dtype in (torch.bool, torch.uint8) for index in tensors_in(args[1]))
        return "a mask as an index" if masked else None
    if kind in READS:
        return "reading a value (.item(), or `if` on a tensor)"
    if kind is aten._linalg_check_errors:
        return "the error check of torch.linalg"
    if NEEDS_VALUES & set(getattr(operation, "tags", ())) and kwargs.get("output_size") is None:
        return kind.__name__ if kind else None
    return None


class SyncWatch(TorchDispatchMode):
    """`found` describes the first operation in the block that waits for the device."""

    supports_higher_order_operators = True
    found: str | None = None

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if self.found is None and (reason := why_it_waits(func, args, kwargs)):
            self.found = f"{reason} at {solver_line()} waits for the device"
        return func(*args, **kwargs)
