"""Finds the mistakes in a rules file that a compiler would, so that they show before a rule is first needed."""

from __future__ import annotations

import ast
import json
import sys
from collections.abc import Iterator
from typing import NoReturn

from judge_errors import ALIAS
from judge_rules_plan import RulesPlan, input_names, read_plan
from judge_rules_values import SCALARS
from judge_serve import read


def check(folder: str) -> None:
    """Exits with the first mistake, in the form that `common/script.rs` reads."""
    plan = read_plan(folder)
    tree = ast.parse(read(folder, "source"))
    wanted = _wanted_parameters(plan)
    for function in tree.body:
        # A decorator may change what a function takes.
        if not isinstance(function, ast.FunctionDef) or function.name not in wanted or function.decorator_list:
            continue
        names = wanted[function.name]
        if not _can_take(function.args, len(names)) or _has_misplaced_name(function.args, names):
            _refuse(function.lineno, f"for this problem it must be `def {function.name}({', '.join(names)})`")
        if function.name == "generate":
            _check_assignments(function, plan)

    for statement in ast.walk(tree):
        # Its ruling is its result. A checker that drops that accepts everything.
        if isinstance(statement, ast.Expr) and _is_call_of(statement.value, "helpers.check_draws"):
            _refuse(statement.lineno, "the result of `check_draws` is lost; write `return helpers.check_draws(…)`")

    bound = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
    bound |= {name.id for name in _variables(tree, ast.Store)}
    for question in plan["questions"]:
        name = question["snake_name"]
        if name not in bound and question["name"] not in bound:
            _refuse(None, f"it must answer `{question['name']}`; add `def {name}({', '.join(wanted[name])})`")


def _refuse(line: int | None, message: str) -> NoReturn:
    place = ALIAS if line is None else f"{ALIAS}:{line}"
    sys.exit(json.dumps({"line": line, "message": f"{place}: {message}"}))


def _wanted_parameters(plan: RulesPlan) -> dict[str, list[str]]:
    given = input_names(plan)
    wanted = {
        "validate": given,
        "generate": ["random", "kind", *given],
        "check": [*given, "expected", "actual"],
        "explain": [*given, "row", "column"],
    }
    if plan["after"] is not None:
        wanted["check"].append("after")
    for question in plan["questions"]:
        names = [*given, *(param["snake_name"] for param in question["params"])]
        wanted[question["name"]] = wanted[question["snake_name"]] = names
    return wanted


def _is_call_of(expression: ast.expr, function: str) -> bool:
    return isinstance(expression, ast.Call) and ast.unparse(expression.func) == function


def _can_take(parameters: ast.arguments, count: int) -> bool:
    most = len(parameters.posonlyargs) + len(parameters.args)
    least = most - len(parameters.defaults)
    return least <= count and (count <= most or parameters.vararg is not None)


def _has_misplaced_name(parameters: ast.arguments, names: list[str]) -> bool:
    """Arguments come by position, so a checker with `actual, expected` would judge the wrong one."""
    own_names = [parameter.arg for parameter in parameters.posonlyargs + parameters.args]
    return any(own != due and own in names for own, due in zip(own_names, names))


def _check_assignments(generate: ast.FunctionDef, plan: RulesPlan) -> None:
    """Refuses a new value for an argument that is neither used nor returned, as the input would not change."""
    parameters = [parameter.arg for parameter in generate.args.posonlyargs + generate.args.args]
    inputs = parameters[2 : 2 + len(input_names(plan))]
    # `+=` changes a list in place, but not these.
    scalars = [name for name, param in zip(inputs, plan["params"]) if param["type"] in SCALARS]
    # A function within it may read a variable on a line before the one that sets it.
    inner = [node for node in ast.walk(generate) if isinstance(node, (ast.FunctionDef, ast.Lambda))][1:]
    captured = {name.id for function in inner for name in _variables(function, ast.Load)}
    for assignment in _assignments_outside_loops(generate.body):
        last_read = (assignment.end_lineno, assignment.end_col_offset)
        read_later = {name.id for name in _variables(generate, ast.Load) if (name.lineno, name.col_offset) > last_read}
        targets = assignment.targets if isinstance(assignment, ast.Assign) else [assignment.target]
        for name in (name.id for target in targets for name in _variables(target, ast.Store)):
            is_rebound = name in (scalars if isinstance(assignment, ast.AugAssign) else inputs)
            if is_rebound and name not in read_later and name not in captured:
                advice = f"end `generate` with `return {', '.join(inputs)}`"
                _refuse(assignment.lineno, f"this new value of `{name}` is lost; {advice}")


def _assignments_outside_loops(body: list[ast.stmt]) -> Iterator[ast.Assign | ast.AnnAssign | ast.AugAssign]:
    for statement in body:
        if isinstance(statement, (ast.Assign, ast.AnnAssign, ast.AugAssign)):
            yield statement
        elif isinstance(statement, ast.If):
            yield from _assignments_outside_loops(statement.body + statement.orelse)


def _variables(tree: ast.AST, use: type[ast.expr_context]) -> list[ast.Name]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.Name) and isinstance(node.ctx, use)]
