"""Loads a solution among the names that LeetCode imports for it."""

from __future__ import annotations
import __future__

import ast
import builtins
import contextlib
import importlib
import math
import sys
import time
import types
from collections.abc import Callable
from typing import Any

import judge_neighbours as neighbours
from judge_errors import ALIAS, FIXED_C_DEPTH
from judge_values import ListNode, TreeNode

# A later module wins a name, so `Counter` is the class and `pow` the built-in.
STAR_IMPORTS = (
    "typing string re datetime collections heapq bisect copy math random statistics itertools functools operator"
    " io sys json builtins"
).split()
# Among a file's names, the classes called `Solution` that a later one has replaced.
REPLACED = "__judge_replaced__"


def _free_cache_from_c() -> None:
    """Makes `@cache` the standard library's Python version, through which recursion can go deep."""
    usual = {name: sys.modules.pop(name) for name in ("functools", "_functools")}
    sys.modules["_functools"] = types.ModuleType("_functools")
    plain = importlib.import_module("functools")
    sys.modules.update(usual)
    vars(usual["functools"])["_lru_cache_wrapper"] = vars(plain)["_lru_cache_wrapper"]


def _either_pow(*numbers: Any) -> Any:
    """Stands in for `math.pow` where a star import has hidden the built-in."""
    return math.pow(*numbers) if len(numbers) == 2 else builtins.pow(*numbers)


def surroundings(text: str, supplied: dict[str, Any]) -> dict[str, Any]:
    module = sys.modules["solution"] = types.ModuleType("solution")
    names = vars(module)
    for name in STAR_IMPORTS:
        exec(f"from {name} import *", names)
    names.update({name: sys.modules[name] for name in STAR_IMPORTS})
    names.update(ListNode=ListNode, TreeNode=TreeNode, quit=sys.exit, time=time)
    text += "".join(neighbours.texts())
    if "array" in text:
        # People write both `array("i", …)` and `array.array("i", …)` with no import.
        exec("import array" if "array.array" in text else "from array import array", names)
    if "Sorted" in text or "sortedcontainers" in text:
        with contextlib.suppress(ImportError):
            exec("import sortedcontainers\nfrom sortedcontainers import *", names)
    if FIXED_C_DEPTH and "cache" in text:
        _free_cache_from_c()
    names.update(supplied)
    return names


def load(text: str, supplied: dict[str, Any], failed_imports: list[str]) -> dict[str, Any]:
    """Runs the file and gives its names."""
    names = surroundings(text, supplied)
    run(compiled(ast.parse(text, ALIAS)), names, failed_imports)
    return names


def compiled(tree: ast.Module, alias: str = ALIAS) -> list[tuple[ast.stmt, types.CodeType]]:
    """Each statement of the file, with its code."""
    # Annotations are never evaluated: they may name what a failed import lost, or need a newer Python.
    flags = __future__.annotations.compiler_flag
    return [(each, compile(ast.Module([each], []), alias, "exec", flags, dont_inherit=True)) for each in tree.body]


def run(
    statements: list[tuple[ast.stmt, types.CodeType]],
    names: dict[str, Any],
    failed_imports: list[str],
    rewrite: Callable[[ast.Module], ast.Module] = lambda tree: tree,
) -> None:
    """Runs the solution's statements among `names`. Each neighbour that they import goes through `rewrite`."""

    def run_neighbour(tree: ast.Module, alias: str, its_names: dict[str, Any]) -> None:
        _run_file(compiled(rewrite(tree), alias), its_names, failed_imports)

    if neighbours.EXIST:
        importer = neighbours.Importer(names, run_neighbour)
        used = neighbours.used_names([statement for statement, _ in statements])
        statements = [(statement, code) for statement, code in statements if not importer.is_needless(statement, used)]
    _run_file(statements, names, failed_imports)


def _run_file(
    statements: list[tuple[ast.stmt, types.CodeType]], names: dict[str, Any], failed_imports: list[str]
) -> None:
    """Runs the statements among `names`.

    An import that fails is passed over, because most are of the node classes or
    the test tools of the author's own repository.
    """
    for statement, code in statements:
        if isinstance(statement, ast.ClassDef) and statement.name == "Solution" and "Solution" in names:
            names.setdefault(REPLACED, []).append(names["Solution"])
        try:
            exec(code, names)
        except ImportError as error:
            if not isinstance(statement, (ast.Import, ast.ImportFrom)):
                raise
            place = "on line " if code.co_filename == ALIAS else f"at {code.co_filename}:"
            failed_imports.append(f"the import {place}{statement.lineno} failed: {error}")
        except NameError:
            if not (failed_imports and _is_test(statement)):
                raise
        except (EOFError, SystemExit):
            # The file's own program has found no input, or has run to its end.
            if not _calls_main(statement):
                raise
        if names.get("pow") is math.pow:
            names["pow"] = _either_pow


def restore_class_with(method: str, names: dict[str, Any]) -> None:
    """A file that answers several problems may have a `class Solution` for each, of which Python keeps the last."""
    for earlier in reversed(names.pop(REPLACED, [])):
        if hasattr(earlier, method) and not hasattr(names.get("Solution"), method):
            names["Solution"] = earlier


def _is_test(statement: ast.stmt) -> bool:
    return isinstance(statement, (ast.FunctionDef, ast.ClassDef)) and "test" in statement.name.lower()


def _calls_main(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.Expr) and "main(" in ast.unparse(statement)
