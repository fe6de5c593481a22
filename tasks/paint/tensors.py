"""The authors' files: `<name>_<split>_64.pt`, each one float tensor (N, 9, 1, 64, 64) with values from 0 to 255."""

import pickle
import zipfile
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from ravenbench import UsageError, cached, digests

from ..files.decode import reading
from ..files.members import files_under
from ..files.names import SPLITS
from ..files.spool import spool
from ..files.stored import checksum
from ..keys import cache_name, files_key
from .draw import SIDE

if TYPE_CHECKING:
    from torch import Tensor

MAX_BYTES = 16_000_000_000


def write(path: Path, panels: np.ndarray) -> None:
    import torch

    with path.open("wb") as file:
        torch.save(torch.from_numpy(panels[:, :, None]).float(), file)


def imported(path: Path, name: str) -> dict[str, np.ndarray]:
    if not path.is_dir():
        raise UsageError(
            f"{path} is not a folder. Give --data the folder that holds {name}_train_64.pt and the others."
        )
    with reading(path):
        files = [file for file in files_under(path) if not file.name.startswith(".")]
        found = {split: _only(name, files, split) for split in SPLITS}
        by_split = {SPLITS.index(split): file for split, file in found.items() if file is not None}
        if not by_split:
            raise UsageError(f"{path} holds no matrices: no file is named like {name}_train_64.pt.")
        key = files_key(by_split.values())
    return cached(cache_name(name, path), key, partial(_import, name, by_split))


def _only(name: str, files: list[Path], split: str) -> Path | None:
    files = [file for file in files if file.name.endswith("_64.pt")]
    files = [file for file in files if name in file.name.lower()] or files  # Polygon and Circle may share a folder
    files = [file for file in files if file.name.endswith(f"_{split}_64.pt")]
    if len(files) > 1:
        raise UsageError(f"{files[0]} and {files[1]} are both a {split} split. Give --data a folder with only one.")
    return files[0] if files else None


def _import(name: str, by_split: dict[int, Path], folder: Path) -> None:
    files = list(by_split.values())
    tensors = [_tensor(file) for file in files]
    checksums = []
    hashes: list[np.ndarray] = []
    with spool(folder / "image.npy", (sum(map(len, tensors)), 9, SIDE, SIDE)) as output:
        for file, tensor in zip(files, tensors):
            blocks = []
            for block in tensor.split(256):
                values = block.detach().reshape(-1, 9, SIDE, SIDE).float()
                if not (values.min() >= 0 and 1 < values.max() <= 255):
                    span = f"{values.min():.3g} to {values.max():.3g}"
                    raise UsageError(f"{file} has values from {span}, where grey levels from 0 to 255 are expected.")
                panels = values.round().byte().numpy()
                output.write(panels.tobytes())
                blocks.append(digests(panels))
                checksums += [checksum(matrix) for matrix in panels]
            hashes.append(np.concatenate(blocks))
    for file, own in zip(files[:-1], hashes):
        if 2 in by_split and (shared := np.isin(hashes[-1], own).sum()):
            raise UsageError(f"{shared} problems of {files[-1]} also stand in {file}. The splits must be disjoint.")
    np.save(folder / "digests.npy", np.concatenate(hashes))
    np.save(folder / "split.npy", np.repeat(list(by_split), [len(tensor) for tensor in tensors]))
    np.save(folder / "checksums.npy", checksums)
    np.save(folder / "named_for_it.npy", [name in file.name.lower() for file in files])


def _tensor(file: Path) -> "Tensor":
    import torch

    with reading(file):
        if not 0 < file.stat().st_size <= MAX_BYTES:
            raise ValueError(f"it is empty, or larger than the limit of {MAX_BYTES // 10**9} GB")
        try:
            tensor = torch.load(file, "cpu", weights_only=True, mmap=zipfile.is_zipfile(file))
        except (pickle.UnpicklingError, IndexError):
            raise ValueError("it is not a plain tensor, and nothing else is loaded") from None
        if not isinstance(tensor, torch.Tensor):
            raise ValueError(f"it holds a {type(tensor).__name__}, not a tensor")
        if tensor.shape[1:] not in ((9, 1, SIDE, SIDE), (9, SIDE, SIDE)) or not len(tensor):
            raise ValueError(f"its shape is {tuple(tensor.shape)}, not (N, 9, 1, 64, 64)")
    return tensor
