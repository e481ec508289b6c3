"""Rewrites a solution so that it counts its own steps, and gives the same answers.

A step is a call of one of its functions or a turn of one of its loops. Each call and operator that may hide a loop
goes through a hook, which charges for that.
"""

from __future__ import annotations

import ast
from typing import Any

import judge_operators as operators
from judge_builtins import metered
from judge_meter import consumed, step

_HOOKS: list[Any] = [
    step,
    consumed,
    metered,
    operators.Edited,
    operators.appended,
    operators.contains,
    operators.copied,
    operators.difference,
    operators.equal,
    operators.extended,
    operators.intersection,
    operators.unequal,
]


def _name_of(hook: Any) -> str:
    return f"_judge_{hook.__name__}"


# The globals that a rewritten solution needs.
HOOKS = {_name_of(hook): hook for hook in _HOOKS}


def counting(tree: ast.Module) -> ast.Module:
    return ast.fix_missing_locations(ast.Module([_Rewriter().visit(statement) for statement in tree.body], []))


def _call(hook: Any, *arguments: ast.expr) -> ast.expr:
    return ast.Call(ast.Name(_name_of(hook), ast.Load()), list(arguments), [])


def _is_number(node: ast.expr) -> bool:
    """Whether it is plainly no container. Arithmetic on it needs no hook, which saves time."""
    if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Add, ast.Sub)):
        return _is_number(node.left) or _is_number(node.right)
    return isinstance(node, ast.UnaryOp) or (isinstance(node, ast.Constant) and isinstance(node.value, (int, float)))


class _Rewriter(ast.NodeTransformer):
    def _step_into_body(self, node: ast.FunctionDef | ast.For | ast.While) -> ast.AST:
        self.generic_visit(node)
        node.body.insert(0, ast.Expr(_call(step)))
        return node

    visit_FunctionDef = visit_For = visit_While = _step_into_body

    def visit_Lambda(self, node: ast.Lambda) -> ast.AST:
        self.generic_visit(node)
        node.body = ast.BoolOp(ast.And(), [_call(step), node.body])
        return node

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.ifs.insert(0, _call(step))
        return node

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        name: str = getattr(node.func, "id", "") or getattr(node.func, "attr", "")
        # The loader knows a file's own program by its call of `main`.
        if not name.endswith("main"):
            node.func = _call(metered, node.func)
        return node

    def visit_Starred(self, node: ast.Starred) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Load):
            node.value = _call(consumed, node.value)
        return node

    def visit_Dict(self, node: ast.Dict) -> ast.AST:
        self.generic_visit(node)
        is_unpacking = None in node.keys
        return _call(operators.copied, node) if is_unpacking else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        self.generic_visit(node)
        is_slice = isinstance(node.slice, ast.Slice)
        if is_slice and isinstance(node.ctx, ast.Load):
            return _call(operators.copied, node)
        if is_slice or isinstance(node.ctx, ast.Del):
            node.value = _call(operators.Edited, node.value)
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        if len(node.ops) > 1:
            return node
        left, comparison, right = node.left, node.ops[0], node.comparators[0]
        if isinstance(comparison, ast.In):
            return _call(operators.contains, left, right)
        if isinstance(comparison, ast.NotIn):
            return ast.UnaryOp(ast.Not(), _call(operators.contains, left, right))
        if _is_number(left) or isinstance(right, ast.Constant) or _is_number(right):
            return node
        if isinstance(comparison, ast.Eq):
            return _call(operators.equal, left, right)
        if isinstance(comparison, ast.NotEq):
            return _call(operators.unequal, left, right)
        return node

    def visit_BinOp(self, node: ast.BinOp) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.op, ast.Mult):
            return _call(operators.copied, node)
        if _is_number(node.left) or _is_number(node.right):
            return node
        if isinstance(node.op, (ast.Add, ast.BitOr, ast.BitXor)):
            return _call(operators.copied, node)
        if isinstance(node.op, ast.Sub):
            return _call(operators.difference, node.left, node.right)
        if isinstance(node.op, ast.BitAnd):
            return _call(operators.intersection, node.left, node.right)
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        if _is_number(node.value):
            return node
        # Only a plain name can be read twice without effects.
        if isinstance(node.op, ast.Add) and isinstance(node.target, ast.Name):
            node.value = _call(operators.extended, ast.Name(node.target.id, ast.Load()), node.value)
        elif isinstance(node.op, (ast.Add, ast.Sub, ast.BitOr, ast.BitXor)):
            node.value = _call(operators.copied, node.value)
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target, value = node.targets[0], node.value
        if not (isinstance(value, ast.BinOp) and isinstance(value.op, ast.Add) and len(node.targets) == 1):
            return self.generic_visit(node)
        if not (isinstance(target, ast.Name) and isinstance(value.left, ast.Name) and target.id == value.left.id):
            return self.generic_visit(node)
        value.right = _call(operators.appended, ast.Name(target.id, ast.Load()), self.visit(value.right))
        return node
