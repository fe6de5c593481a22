"""Running a plugin file as a module that can import the files beside it."""

import sys
import time
from collections.abc import Sequence
from importlib import invalidate_caches
from importlib.machinery import PathFinder
from pathlib import Path
from types import ModuleType

from ..system.errors import UsageError

Plugins = str | Path | Sequence[str | Path] | None  # one file, or several
_last_loaded: dict[Path, float] = {}  # when a plugin was last loaded from each folder


def as_paths(plugins: Plugins) -> tuple[Path, ...]:
    if not plugins:
        return ()
    paths = [Path(plugins)] if isinstance(plugins, str | Path) else map(Path, plugins)
    return tuple({path.resolve(): path for path in paths}.values())


def load(path: Path) -> ModuleType:
    if not path.is_file():
        raise UsageError(f"no plugin file at {path}. --plugin takes the path of a Python file.")
    path = path.resolve()
    _put_on_the_path(path)
    _forget_stale_neighbours(path.parent)
    name = f"ravenbench_plugin_{path.stem.replace('.', '_')}"
    for inner in [each for each in sys.modules if each.startswith(f"{name}.")]:
        del sys.modules[inner]
    module = ModuleType(name)
    module.__file__ = str(path)
    # It is its own package, so that `from .helper import x` works as well as `import helper`.
    module.__package__ = name
    module.__path__ = [str(path.parent)]
    sys.modules[name] = module
    # Compiled afresh: cached bytecode can miss an edit made within the same second.
    exec(compile(path.read_bytes(), path, "exec"), vars(module))
    return module


def _put_on_the_path(path: Path) -> None:
    """Its neighbours come before installed packages, as a script's do, but never before the standard library."""
    folder = str(path.parent)
    if folder in sys.path and path.parent not in _last_loaded:
        return
    others = [entry for entry in sys.path if entry != folder]
    installed = [place for place, entry in enumerate(others) if "-packages" in entry or Path(entry) in _last_loaded]
    named_after_a_package = PathFinder.find_spec(path.stem, [entry for entry in others if "-packages" in entry])
    others.insert(installed[0] if installed and not named_after_a_package else len(others), folder)
    sys.path[:] = others
    invalidate_caches()


def _forget_stale_neighbours(folder: Path) -> None:
    """In a process that lives on, a helper may have been edited, or be another plugin's of the same name."""
    for name, module in list(sys.modules.items()):
        file = vars(module).get("__file__") if isinstance(module, ModuleType) else None
        if not isinstance(file, str) or "-packages" in file or name.startswith(("__main__", "ravenbench")):
            continue
        for home, loaded in _last_loaded.items():
            if Path(file).is_relative_to(home):
                edited = not Path(file).exists() or Path(file).stat().st_mtime > loaded
                shadows = home != folder and PathFinder.find_spec(name.partition(".")[0], [str(folder)])
                if edited or shadows:
                    _forget(name)
    _last_loaded[folder] = time.time()


def _forget(name: str) -> None:
    sys.modules.pop(name, None)
    package, _, last = name.rpartition(".")
    if package in sys.modules:  # `from package import module` looks here first
        vars(sys.modules[package]).pop(last, None)
