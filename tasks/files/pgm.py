"""PGM, which has no public generator."""

from pathlib import Path

from ravenbench import Data, Task, UsageError

from .importer import imported
from .names import PGM


class Pgm(Task):
    def load(self, path: Path | None) -> Data:
        if path is None:
            raise UsageError(
                "pgm-select cannot generate its problems. Give it one regime of your copy with --data PATH."
            )
        pixels, arrays = imported(path, PGM)
        return Data(pixels=pixels, split=arrays["split"], target=arrays["target"], digests=arrays["digest"])
