"""A CUDA graph on the CPU: a tape of the operations of one step, which is played again on the same memory."""

from dataclasses import dataclass
from itertools import zip_longest
from typing import Any

import torch
from torch import Tensor
from torch.utils._python_dispatch import TorchDispatchMode
from torch.utils._pytree import tree_leaves, tree_map_only

from ..training.graphs import Step
from ..training.syncs import aten, solver_line, tensors_in
from .rehearsal import NoGraphs


class _Tape(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.calls: list[tuple[Any, Any, Any, Any]] = []

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        output = func(*args, **kwargs)
        launches_a_kernel = not func.is_view and torch.Tag.inplace_view not in func.tags
        if launches_a_kernel and func.namespace != "profiler":
            self.calls.append((func, *tree_map_only(Tensor, Tensor.detach, (args, kwargs, output))))
        return output

    @torch.no_grad()
    def play(self) -> None:
        for func, args, kwargs, output in self.calls:
            for held, new in zip(tensors_in(output), tensors_in(func(*args, **kwargs))):
                if held.data_ptr() != new.data_ptr():
                    held.copy_(new)


class TapeGraphs(NoGraphs):
    warm_up_steps = 2

    def capture(self, step: Step) -> Step:
        tape = _Tape()
        outputs: list[Tensor] = []

        def replay() -> Tensor:
            if outputs:
                tape.play()
            else:  # a real capture computes nothing and a tape does, so it records in place of the first replay
                with tape:
                    outputs.append(step())
            return outputs[0]

        return replay


@dataclass(frozen=True)
class _Call:
    """What a graph would freeze of one operation."""

    operation: Any
    line: str
    numbers: list[str]
    outside: list[int]  # the addresses of the tensors that it takes from outside the step


class _Trace(TorchDispatchMode):
    def __init__(self) -> None:
        super().__init__()
        self.calls: list[_Call] = []
        self.made: set[int] = set()
        self.kept: list[Tensor] = []  # so that no later tensor can have the same address

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        output = func(*args, **kwargs or {})
        if func.namespace == "profiler" or func is aten.detach.default:
            return output
        numbers = [repr(leaf) for leaf in tree_leaves((args, kwargs)) if isinstance(leaf, int | float)]
        given = [tensor for tensor in tensors_in((args, kwargs)) if tensor.layout == torch.strided]
        if func is aten.lift_fresh.default:  # torch.tensor(...)
            numbers = [repr(given.pop().tolist())]
        outside = [tensor for tensor in given if _storage(tensor) not in self.made]
        self.kept += [tensor.detach() for tensor in outside]
        self.calls.append(_Call(func, solver_line(), numbers, [tensor.data_ptr() for tensor in outside]))
        results = {_storage(tensor) for tensor in tensors_in(output) if tensor.layout == torch.strided}
        self.made |= results - {_storage(tensor) for tensor in outside}
        return output


def _storage(tensor: Tensor) -> int:
    return tensor.untyped_storage().data_ptr()


class ComparingGraphs(NoGraphs):
    """Takes every step eagerly, and adds to `changes` whatever a graph would have frozen that then changed."""

    warm_up_steps = TapeGraphs.warm_up_steps

    def __init__(self, device: torch.device, changes: list[str]) -> None:
        self.changes = changes

    def capture(self, step: Step) -> Step:
        traces: list[_Trace] = []

        def rerun() -> Tensor:
            with _Trace() as trace:
                output = step()
            if not traces:
                traces.append(trace)
            elif change := _first_change(traces[0].calls, trace.calls):
                self.changes.append(change)
            return output

        return rerun


def _first_change(captured: list[_Call], later: list[_Call]) -> str | None:
    for old, new in zip_longest(captured, later):
        if old is None or new is None or old.operation is not new.operation:
            return f"the step takes another branch at {(new or old).line}"
        if old.numbers != new.numbers:
            before, after = next(pair for pair in zip_longest(old.numbers, new.numbers) if pair[0] != pair[1])
            return f"a Python number at {new.line} goes from {before!s:.30} to {after!s:.30}"
        if old.outside != new.outside:
            return f"a tensor that is used at {new.line} is replaced between steps"
    return None
