"""Choosing a device, and describing what a run used of it."""

import sys

import torch

from .errors import require


def choose(name: str | None) -> torch.device:
    gpus = [f"cuda:{index}" for index in range(torch.cuda.device_count())] if torch.cuda.is_available() else []
    present = ["cpu", *(["cuda", *gpus] if gpus else []), *(["mps"] if torch.backends.mps.is_available() else [])]
    name = str(name or ("cuda" if gpus else "cpu"))
    require("device", name, present, f"This machine has {', '.join(present)}.")
    device = torch.device(name)
    if device.type == "cuda":
        device = torch.device("cuda", torch.cuda.current_device() if device.index is None else device.index)
        torch.cuda.set_device(device)
    return device


def describe(device: torch.device) -> str:
    if device.type == "cuda":
        return torch.cuda.get_device_name(device)
    threads = torch.get_num_threads()
    if device.type != "cpu":
        return device.type
    model = torch.cpu.get_capabilities().get("cpu_name") or "CPU"
    return f"{model}, 1 thread" if threads == 1 else f"{model}, {threads} threads"


def peak_memory_mb(device: torch.device) -> int | None:
    """On a CPU, the peak of the whole process so far."""
    if device.type == "cuda":
        return torch.cuda.max_memory_allocated(device) // 2**20
    if sys.platform == "win32":
        return None
    import resource

    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // (2**20 if sys.platform == "darwin" else 2**10)
