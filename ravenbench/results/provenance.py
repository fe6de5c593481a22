"""Which code a row came from."""

import ast
import hashlib
import inspect
import subprocess
import sys
from collections.abc import Iterator
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import resolve_name
from pathlib import Path
from types import CodeType
from typing import Any

HARNESS = "ravenbench"


def source_hash(cls: type) -> str:
    """Changes when the class's file does, or any file of its own project that it imports."""
    module = sys.modules.get(cls.__module__)
    if file := getattr(module, "__file__", None):
        top = sys.modules.get(cls.__module__.partition(".")[0])
        root = Path(getattr(top, "__file__", None) or file).resolve().parent
        parts = [cls.__qualname__, *sorted(_sources(cls.__module__, root, set()))]
    else:  # a notebook has no file, so its compiled code stands in
        parts = list(_live(cls, cls.__module__, set()))
    return hashlib.sha256("\0".join(parts).encode()).hexdigest()[:12]


def commit(cls: type) -> str | None:
    """The git commit of the class's file, if git tracks it."""
    file = Path(getattr(sys.modules.get(cls.__module__), "__file__", None) or "-")

    def git(*words: str) -> str:
        return subprocess.run(["git", *words], cwd=file.parent, capture_output=True, text=True, check=True).stdout

    try:
        git("ls-files", "--error-unmatch", "--", file.name)
        return git("describe", "--always", "--dirty", "--abbrev=10", "--exclude=*").strip()
    except (OSError, subprocess.CalledProcessError):
        return None


def _sources(name: str, root: Path, seen: set[str]) -> Iterator[str]:
    file = _file_of(name)
    if name in seen or file is None or not file.is_relative_to(root):
        return
    # A script's folder may hold a virtual environment, or this harness.
    if seen and ("site-packages" in file.relative_to(root).parts or name.partition(".")[0] == HARNESS):
        return
    seen.add(name)
    source = file.read_bytes()
    yield source.replace(b"\r\n", b"\n").hex()
    package = getattr(sys.modules.get(name), "__package__", None)
    if package is None:
        package = name if file.stem == "__init__" else name.rpartition(".")[0]
    with suppress(SyntaxError):  # in a module that is imported late, or never
        for imported in _imports(ast.parse(source), package):
            yield from _sources(imported, root, seen)


def _imports(tree: ast.AST, package: str) -> Iterator[str]:
    """Every module that the code may import, wherever in it that happens."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level <= len(package.split(".") if package else []):
            base = resolve_name("." * node.level + (node.module or ""), package)
            yield from [base, *(f"{base}.{alias.name}" for alias in node.names)]
        elif isinstance(node, ast.Call) and ast.unparse(node.func).endswith(("import_module", "__import__")):
            named = [each.value for each in node.args[:1] if isinstance(each, ast.Constant)]
            yield from (name for name in named if isinstance(name, str) and not name.startswith("."))


def _file_of(name: str) -> Path | None:
    """A module's source file. It is found without importing it, since a method may do that only when it is called."""
    if name in sys.modules:
        found = getattr(sys.modules[name], "__file__", None)
    else:
        found = getattr(_spec_of(name), "origin", None)
    file = Path(found or "/").resolve()
    return file if file.suffix == ".py" and file.exists() else None


def _spec_of(name: str) -> ModuleSpec | None:
    parent, _, last = name.rpartition(".")
    if not parent:
        return PathFinder.find_spec(name)
    if parent in sys.modules:
        folders = getattr(sys.modules[parent], "__path__", None)
    else:
        folders = getattr(_spec_of(parent), "submodule_search_locations", None)
    return PathFinder.find_spec(last, list(folders)) if folders else None


def _live(value: Any, home: str, seen: set[int]) -> Iterator[str]:
    """The code of a class or function, and of whatever it names that the same notebook defined."""
    if isinstance(value, int | float | str | bytes | None):
        yield repr(value)
    elif id(value) in seen:
        return
    elif isinstance(value, dict | list | tuple | frozenset):
        items = value.items() if isinstance(value, dict) else value
        if isinstance(value, frozenset):
            items = sorted(value, key=repr)
        for item in items:
            yield from _live(item, home, seen)
    elif isinstance(value, CodeType):
        yield value.co_code.hex()
        named = vars(sys.modules[home]) if home in sys.modules else {}
        yield from _live([value.co_consts, [(name, named.get(name)) for name in value.co_names]], home, seen)
    elif isinstance(value, staticmethod | classmethod | property):
        yield from _live(value.fget if isinstance(value, property) else value.__func__, home, seen)
    elif (inspect.isclass(value) or inspect.isfunction(value)) and value.__module__ == home:
        seen.add(id(value))
        if inspect.isclass(value):
            yield from _live([value.__bases__, dict(vars(value))], home, seen)
        else:
            function = inspect.unwrap(value)
            yield from _live([function.__code__, function.__defaults__, function.__kwdefaults__], home, seen)
    elif inspect.isclass(value) or inspect.isfunction(value):  # imported, perhaps from a file that the user edits
        file = getattr(sys.modules.get(value.__module__), "__file__", None) or ""
        own = "site-packages" not in file and Path(file).is_relative_to(Path.cwd()) and HARNESS not in value.__module__
        yield source_hash(value) if own else value.__qualname__  # type: ignore[arg-type]
