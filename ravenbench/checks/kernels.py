"""What CUDA or an Apple GPU would refuse, going by the table of operators that ships with torch."""

from collections.abc import Iterator
from functools import cache
from importlib.resources import files
from typing import Any

import torch
import yaml
from torch.utils._python_dispatch import TorchDispatchMode

from ..training.syncs import aten, solver_line, tensors_in

PRODUCTS = {aten.mm, aten.bmm, aten.addmm, aten.baddbmm, aten.mv, aten.addmv, aten.dot, aten.convolution}
RESIZES = {aten.upsample_bilinear2d, aten.upsample_bicubic2d, aten._upsample_bilinear2d_aa, aten._upsample_bicubic2d_aa}
ONE_TYPE = PRODUCTS | {aten.index_put, aten.index_put_, aten.index_add, aten.index_add_, aten.scatter, aten.scatter_}
ADAPTIVE_POOLS = {aten._adaptive_avg_pool2d, aten.adaptive_max_pool2d}


class KernelWatch(TorchDispatchMode):
    """Collects, with the solver's line, each operation on the device that a backend has no kernel for."""

    def __init__(self) -> None:
        super().__init__()
        self.refused: dict[str, dict[str, None]] = {"CUDA": {}, "MPS": {}}  # as ordered sets

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if not all(tensor.is_cpu for tensor in tensors_in((args, kwargs))):
            for backend, reason in _refusals(func, args):
                self.refused[backend][f"{reason} at {solver_line()}"] = None
        output = func(*args, **kwargs)
        if any(tensor.dtype == torch.float64 and not tensor.is_cpu for tensor in tensors_in((args, output))):
            self.refused["MPS"][f"float64 at {solver_line()}"] = None
        return output


def _refusals(operation: Any, args: Any) -> Iterator[tuple[str, str]]:
    kind = operation.overloadpacket
    name = kind.__name__
    for backend in ("CUDA", "MPS"):
        if not has_kernel(operation, backend):
            yield backend, name
    if kind in PRODUCTS | RESIZES and not (args[0].is_floating_point() or args[0].is_complex()):
        yield "CUDA", f"{name} of integers"
    if kind in ONE_TYPE and len({tensor.dtype for tensor in tensors_in(args) if tensor.is_floating_point()}) > 1:
        yield "CUDA", f"{name} of two kinds of float"
    if kind in ADAPTIVE_POOLS:
        for before, after in zip(args[0].shape[-2:], args[1]):
            if max(before, after) % min(before, after):
                yield "MPS", f"an adaptive pool from {before} to {after}, which do not divide,"


@cache
def has_kernel(operation: Any, backend: str) -> bool:
    """For torch's own operators, this does not depend on which backends the installed build has."""
    if operation.namespace != "aten":
        try:
            torch.library.get_kernel(operation, backend)
        except RuntimeError:
            return operation.namespace == "prim"  # questions about a tensor, such as its device
        return True
    if operation is aten.native_group_norm_backward.default:  # older torch adds its MPS kernel from Python
        return True
    entry = _operators().get(operation.name().removeprefix("aten::"), {})
    dispatch = entry.get("dispatch", {})
    if "structured_delegate" in entry:  # it is written in terms of its `out=` form
        entry = _operators()[entry["structured_delegate"]]
        dispatch = dispatch | entry.get("dispatch", {})
    if "ufunc_inner_loop" in entry:
        dispatch = dispatch | {"CPU, CUDA": "generated"}
    keys = {key.strip() for several in dispatch for key in several.split(",")}
    return not keys or backend in keys or any(key.startswith("Composite") for key in keys)


@cache
def _operators() -> dict[str, dict[str, Any]]:
    table = files("torchgen").joinpath("packaged/ATen/native/native_functions.yaml").read_bytes()
    return {entry["func"].partition("(")[0]: entry for entry in yaml.load(table, yaml.CSafeLoader)}
