"""Pretrained weights, from a hub or a file, with no silent fallback."""

from pathlib import Path

from safetensors import SafetensorError
from safetensors.torch import load_file
from torch import nn

from .errors import UsageError

FILE = "model.safetensors"


def load_weights(net: nn.Module, weights: str) -> None:
    """Fills all of `net` from a Hugging Face name or a safetensors file. "none" leaves it as it is."""
    if weights.lower() == "none":
        return
    path = Path(weights).expanduser()
    if path.is_dir():
        path /= FILE
    elif not path.is_file() and path.suffix != ".safetensors" and not path.is_absolute():
        path = _download(weights)
    try:
        state = load_file(path)
    except (OSError, SafetensorError) as error:
        raise UsageError(f"cannot read weights from {path}: {error}. Give a .safetensors file.") from None
    own = net.state_dict()
    for name, tensor in own.items():
        if name not in state or state[name].shape != tensor.shape:
            raise UsageError(f"{weights} has no {name} of shape {tuple(tensor.shape)}. It is for another network.")
    # Dead channels hold values so small that their products are denormal, which slows a CPU several times.
    net.load_state_dict({name: state[name].masked_fill(state[name].abs() < 1e-15, 0) for name in own})


def _download(name: str) -> Path:
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    try:
        held = try_to_load_from_cache(name, FILE)  # first, since an offline host would wait for a time-out
        return Path(held if isinstance(held, str) else hf_hub_download(name, FILE))
    except Exception as error:  # the hub's client raises many kinds, from several libraries
        raise UsageError(
            f"cannot fetch {FILE} of {name} ({type(error).__name__}). Download "
            f"https://huggingface.co/{name}/resolve/main/{FILE} on another machine and pass --set weights=PATH."
        ) from None
