"""Devices with shapes and no values: PyTorch's meta device, and fake CUDA tensors. The host's tensors stay real."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any
from unittest import mock

import torch
from torch import Tensor
from torch._subclasses.fake_tensor import FakeTensorMode, unset_fake_temporarily
from torch.overrides import TorchFunctionMode
from torch.utils._python_dispatch import TorchDispatchMode

from ..training.syncs import READS, aten, solver_line, tensors_in

META = torch.device("meta")
CUDA = torch.device("cuda:0")
# These may take tensors from two devices.
CROSSING = {"to", "copy_", "type_as", "expand_as", "view_as", "__getitem__", "__setitem__", "__set__"}


class MixedDevices(Exception):
    pass


class _OneDevice(TorchFunctionMode):
    def __torch_function__(self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None) -> Any:
        places = {each.device.type for each in tensors_in((args, kwargs)) if each.ndim or each.is_meta}
        name = getattr(func, "__name__", "")
        if places == {"cpu", "meta"} and name not in CROSSING and not name.startswith("_has_compatible"):
            raise MixedDevices(f"{name} at {solver_line()}")
        return func(*args, **kwargs or {})


class _MadeUpValues(TorchDispatchMode):
    """Code that reads the device's values gets ones, or False, so that it can go on. A mask keeps everything."""

    def __torch_dispatch__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        target = kwargs.get("device")
        if all(tensor.is_cpu for tensor in tensors_in((args, kwargs))) and (target is None or target.type == "cpu"):
            with unset_fake_temporarily():
                return func(*args, **kwargs)
        if func.overloadpacket in READS:
            with unset_fake_temporarily():
                return _made_up((), args[0].dtype).item()
        if func is aten._to_copy.default and target is not None and target.type == "cpu":
            with unset_fake_temporarily():
                return _made_up(args[0].shape, kwargs.get("dtype") or args[0].dtype)
        if func.overloadpacket in (aten._fused_adam_, aten._fused_adamw_):  # in place, and with no fake kernel
            return None
        if func is aten.nonzero.default:
            return args[0].new_empty(args[0].numel(), args[0].ndim, dtype=torch.long)
        if func is aten.index.Tensor:
            return func(args[0], [each for index in args[1] for each in _as_positions(index)])
        return func(*args, **kwargs)


def _made_up(shape: tuple[int, ...], dtype: torch.dtype) -> Tensor:
    return torch.full(shape, dtype != torch.bool, dtype=dtype, device="cpu")


def _as_positions(index: Tensor | None) -> list[Tensor | None]:
    if index is None or index.dtype != torch.bool:
        return [index]
    return [index.new_empty(index.numel(), dtype=torch.long)] * index.ndim


class _NoBackward(TorchFunctionMode):
    """Autograd's engine needs a real CUDA context. Empty gradients still put the optimiser through its step."""

    def __torch_function__(self, func: Callable[..., Any], types: Any, args: Any = (), kwargs: Any = None) -> Any:
        kwargs = kwargs or {}
        if func is not Tensor.backward:
            return func(*args, **kwargs)
        for parameter in kwargs.get("inputs") or ():
            parameter.grad = torch.empty_like(parameter)
        return None


@contextmanager
def _autocast(device_type: str, dtype: torch.dtype | None = None, enabled: bool = True, **_: Any) -> Iterator[None]:
    """`torch.autocast`, which turns itself off for CUDA on a machine that has none."""
    was_enabled = torch.is_autocast_enabled(device_type)
    old_dtype = torch.get_autocast_dtype(device_type)
    torch.set_autocast_enabled(device_type, enabled)
    torch.set_autocast_dtype(device_type, dtype or old_dtype)
    try:
        yield
    finally:
        torch.set_autocast_enabled(device_type, was_enabled)
        torch.set_autocast_dtype(device_type, old_dtype)
        torch.clear_autocast_cache()


@contextmanager
def emptied(device: torch.device) -> Iterator[None]:
    """Lets code run on META or CUDA. On META, a tensor that was left on the host raises MixedDevices."""
    if device == META:
        with _MadeUpValues(), _OneDevice():
            yield
    else:
        fake = FakeTensorMode(allow_non_fake_inputs=True)
        with mock.patch("torch.autocast", _autocast), fake, _MadeUpValues(), _NoBackward():
            yield
