"""Lets a solution import its neighbours, whose copies `imports.rs` has put beside the driver.

A neighbour only adds to what a solution has alone. The standard library's modules come first, the judge's nodes stay,
and a neighbour that cannot be loaded is an import that failed.
"""

from __future__ import annotations

import ast
import builtins
import json
import os
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any

from judge_errors import NEIGHBOURS, describe, describe_syntax

BUILD = os.path.dirname(__file__)
EXIST = os.path.isdir(os.path.join(BUILD, NEIGHBOURS))

# The other special methods would change what a node means in a set, in a condition or to the judge.
ORDERINGS = ("__lt__", "__le__", "__gt__", "__ge__")

# Runs a parsed file, which messages know by an alias, among the given names.
Run = Callable[[ast.Module, str, dict[str, Any]], None]


class Importer:
    """Stands in for `__import__` in a solution and its neighbours, so that no library ever imports one of them."""

    def __init__(self, names: dict[str, Any], run: Run) -> None:
        self.run = run
        self.modules: dict[str, types.ModuleType] = {}
        self.nodes = {name: names[name] for name in json.loads(_read("plan.json"))["node_types"] if name in names}
        # LeetCode's names are a neighbour's built-ins, so that `from neighbour import *` does not pass them on.
        self.builtins = {**names, **vars(builtins), "__import__": self.import_module}
        names.update(__builtins__=self.builtins, __package__=NEIGHBOURS)

    def import_module(
        self, name: str, globals: Any = None, locals: Any = None, fromlist: Sequence[str] = (), level: int = 0
    ) -> Any:
        if level:
            package = globals["__package__"].split(".")
            if level > len(package):
                raise ImportError("a solution can import only from its own folder")
            return self.with_submodules(".".join([*package[: len(package) - level + 1], name]).rstrip("."), fromlist)
        top = name.partition(".")[0]
        try:
            library = builtins.__import__(name, globals, locals, fromlist)
        except ModuleNotFoundError:
            own_name = _own_name(name, bool(fromlist))
            if own_name is None:
                raise
        else:
            if name == top and _exists(f"{NEIGHBOURS}.{top}"):
                self.extend(library, f"{NEIGHBOURS}.{top}")
            return library
        module = self.with_submodules(own_name, fromlist)
        return module if fromlist else self.load(f"{NEIGHBOURS}.{top}")

    def extend(self, library: types.ModuleType, name: str) -> None:
        """A neighbour that is named as a library, such as `queue.py`, supplies the names that the library lacks."""

        def look_up(attribute: str) -> Any:
            if attribute.startswith("__"):
                raise AttributeError(attribute)
            return getattr(self.load(name), attribute)

        vars(library)["__getattr__"] = look_up

    def with_submodules(self, name: str, fromlist: Sequence[str]) -> types.ModuleType:
        module = self.load(name)
        for item in fromlist or ():
            if not hasattr(module, item) and _exists(f"{name}.{item}"):
                self.load(f"{name}.{item}")
        return module

    def load(self, name: str) -> types.ModuleType:
        package, _, last = name.rpartition(".")
        parent = self.load(package) if package else None
        if name in self.modules:
            return self.modules[name]
        if not _exists(name):
            raise ModuleNotFoundError(f"No module named {name.partition('.')[2]!r}")
        module = sys.modules[name] = self.modules[name] = types.ModuleType(name)
        alias = _file_of(name)
        is_package = alias is None or alias.endswith("/__init__.py")
        vars(module).update(__builtins__=self.builtins, __package__=name if is_package else package)
        try:
            if alias is not None:
                self.execute(alias, vars(module))
        except ImportError:
            del self.modules[name]
            raise
        if parent is not None:
            setattr(parent, last, module)
        return module

    def execute(self, alias: str, names: dict[str, Any]) -> None:
        names["__file__"] = alias
        try:
            self.run(ast.parse(_read(alias), alias), alias, names)
        except MemoryError:
            raise
        except SyntaxError as error:
            raise ImportError(describe_syntax(error, alias)["message"]) from None
        except BaseException as error:
            raise ImportError(describe(error, [])) from None
        for name, node_class in self.nodes.items():
            if isinstance(names.get(name), type):
                _lend_methods(names[name], node_class)
                names[name] = node_class

    def is_needless(self, statement: ast.stmt, used: set[str]) -> bool:
        """Whether it imports a neighbour for nothing but the judge's nodes, or for names that are never used."""
        if isinstance(statement, ast.Import):
            return all(_is_neighbour(each.name) and _bound_by(each) not in used for each in statement.names)
        if not isinstance(statement, ast.ImportFrom) or not (statement.level or _is_neighbour(statement.module or "")):
            return False
        for each in statement.names:
            if each.name in self.nodes and not each.asname:
                if _has_useful_method(each.name, used):
                    return False
            elif each.name == "*" or _bound_by(each) in used:
                return False
        return True


def texts() -> list[str]:
    walk = os.walk(os.path.join(BUILD, NEIGHBOURS))
    return [_read(os.path.join(folder, file)) for folder, _, files in walk for file in files]


def used_names(statements: list[ast.stmt]) -> set[str]:
    """The variables and attributes that a file mentions, outside `if __name__ == "__main__"`."""
    used = set()
    for statement in statements:
        if isinstance(statement, ast.If) and ast.unparse(statement.test) == "__name__ == '__main__'":
            continue
        for node in ast.walk(statement):
            if isinstance(node, ast.Name):
                used.add(node.id)
            elif isinstance(node, ast.Attribute):
                used.add(node.attr)
    return used


def _bound_by(imported: ast.alias) -> str:
    return imported.asname or imported.name.partition(".")[0]


def _has_useful_method(class_name: str, used: set[str]) -> bool:
    """Whether some neighbour's class of this name may have a method that is among the `used` names."""
    wanted = [f"def {name}(" for name in (*used, *ORDERINGS) if name != "__init__"]
    return any(class_name in text and header in text for text in texts() for header in wanted)


def _lend_methods(own_class: type, node_class: type) -> None:
    """Gives the judge's node class the methods that a neighbour's class of the same name adds to it."""
    fields = vars(node_class())
    for name, method in vars(own_class).items():
        is_method = isinstance(method, (types.FunctionType, staticmethod, classmethod, property))
        if is_method and name not in fields and (name in ORDERINGS or not name.startswith("__")):
            setattr(node_class, name, method)


def _is_neighbour(name: str) -> bool:
    return _exists(f"{NEIGHBOURS}.{name}") and name.partition(".")[0] not in sys.modules and not _is_library(name)


def _is_library(name: str) -> bool:
    from importlib.util import find_spec

    return find_spec(name.partition(".")[0]) is not None


def _own_name(name: str, may_skip_packages: bool) -> str | None:
    """The neighbour that an absolute import means. It may begin with the packages that hold the solution's folder."""
    parts = name.split(".")
    for start in range(len(parts) if may_skip_packages else 1):
        own_name = ".".join([NEIGHBOURS, *parts[start:]])
        if _exists(own_name):
            return own_name
    return None


def _file_of(name: str) -> str | None:
    path = name.replace(".", "/")
    for alias in (f"{path}/__init__.py", f"{path}.py"):
        if os.path.isfile(os.path.join(BUILD, alias)):
            return alias
    return None


def _exists(name: str) -> bool:
    """A folder is a package even with no `__init__.py`."""
    return _file_of(name) is not None or os.path.isdir(os.path.join(BUILD, name.replace(".", "/")))


def _read(name: str) -> str:
    with open(os.path.join(BUILD, name), encoding="utf-8") as file:
        return file.read()
