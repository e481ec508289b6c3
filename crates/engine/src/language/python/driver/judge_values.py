"""Turns parsed JSON into a solution's arguments, and its answers into plain data.

Nothing here compares values, so an object that equals everything gains nothing.
An answer of the wrong type becomes data that the judge will refuse.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping
from numbers import Integral
from typing import Any

# A tree with more nodes than this is taken to hold a cycle.
MOST_NODES = 2_000_000
# Shared subtrees can double a tree at each level, so writing it out stops after this many repeated nodes.
MOST_REPEATS = 100_000
PLAIN_TYPES = {int, str, bool}

# For each type whose values are not plain JSON, the function that decodes one or encodes one.
Converters = dict[str, Callable[[Any], Any]]


class ListNode:
    def __init__(self, val: Any = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next

    def __repr__(self) -> str:
        return _shown("ListNode", list_values(self))


class TreeNode:
    def __init__(self, val: Any = 0, left: TreeNode | None = None, right: TreeNode | None = None) -> None:
        self.val = val
        self.left = left
        self.right = right

    def __repr__(self) -> str:
        return _shown("TreeNode", tree_values(self))


def _shown(kind: str, values: object) -> str:
    return f"{kind}({values})" if isinstance(values, list) else f"{kind}(with a cycle, or a link that is no node)"


def decode(value: Any, kind: str, decoders: Converters) -> Any:
    base = kind.rstrip("[]")
    if base not in decoders:
        return value
    if base == kind:
        return decoders[kind](value)
    return [decode(item, kind[:-2], decoders) for item in value]


def build_list(values: list[int], make: Any) -> Any:
    head = None
    for value in reversed(values):
        node = make(value)
        node.next, head = head, node
    return head


def build_tree(values: list[int | None], make: Any) -> Any:
    nodes = [None if value is None else make(value) for value in values]
    children = iter(nodes)
    root = next(children, None)
    for node in nodes:
        if node is not None:
            node.left, node.right = next(children, None), next(children, None)
    return root


def find_node(root: Any, value: int) -> Any:
    waiting = [root]
    for node in waiting:
        if node is not None:
            if node.val == value:
                return node
            waiting += node.left, node.right
    return None


def encode(value: Any, kind: str, encoders: Converters) -> Any:
    if kind.endswith("[]"):
        return _encode_array(value, kind[:-2], encoders)
    if kind in encoders:
        return encoders[kind](value)
    return None if kind == "void" else scalar(value)


def node_value(node: Any) -> Any:
    return scalar(node.val) if hasattr(node, "val") else None if node is None else foreign(node)


def without_leftovers(items: Any, kind: str, count: object) -> Any:
    """Cuts a first-k array where junk such as "_" starts, if that is past the k items that count."""
    wanted = {"integer[]": int, "long[]": int, "character[]": str, "string[]": str}.get(kind)
    if wanted and isinstance(items, list) and isinstance(count, int):
        for index in range(max(count, 0), len(items)):
            if type(items[index]) is not wanted or (kind == "character[]" and len(items[index]) != 1):
                return items[:index]
    return items


def foreign(value: object) -> dict[str, str]:
    """No type is written as an object, so this is wrong for all of them."""
    name = type(value).__name__
    if value is None:
        return {"found": "nothing (None)"}
    return {"found": f"an {name}" if name[:1].lower() in "aeiou" else f"a {name}"}


def scalar(value: object) -> object:
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else {"found": str(value)}
    return int(value) if isinstance(value, Integral) else foreign(value)


def _encode_array(value: object, kind: str, encoders: Converters) -> object:
    if not isinstance(value, Iterable) or isinstance(value, (str, bytes, Mapping)):
        return scalar(value)
    items = list(value)
    if kind not in encoders and set(map(type, items)) <= PLAIN_TYPES:
        return items
    return [encode(item, kind, encoders) for item in items]


def node_number(node: Any) -> object:
    """A value of None must not pass for a missing node."""
    return foreign(None) if node.val is None else scalar(node.val)


def _links(first: Any, link_names: list[str]) -> object:
    """A list or a tree that has no end goes as its nodes and their links, in which the judge finds the cycle."""
    nodes, indices, rows = [first], {id(first): 0}, []
    for node in nodes:
        value = getattr(node, "val", None)
        row = [value if type(value) is int and abs(value) < 2**63 else None]
        for name in link_names:
            target = getattr(node, name, None)
            if target is not None and indices.setdefault(id(target), len(nodes)) == len(nodes):
                nodes.append(target)
            row.append(indices.get(id(target)))
        rows.append(row)
    return {"nodes": rows}


def list_values(head: Any) -> object:
    values: list[object] = []
    node = head
    # A cycle leads back to the landmark, which moves each time the length doubles.
    landmark, next_move = None, 1
    while node is not None:
        if node is landmark:
            return _links(head, ["next"])
        if not (hasattr(node, "val") and hasattr(node, "next")):
            return foreign(node)
        values.append(node_number(node))
        if len(values) == next_move:
            landmark, next_move = node, next_move * 2
        node = node.next
    return values


def tree_values(root: Any) -> object:
    values: list[object] = []
    seen: set[int] = set()
    level, depth, visits = [root], 0, 0
    while level:
        nodes = [node for node in level if node is not None]
        seen.update(map(id, nodes))
        visits += len(nodes)
        # Subtrees may be shared, but only a cycle makes a path longer than there are nodes.
        if depth > len(seen) or visits - len(seen) > MOST_REPEATS or len(values) > 2 * MOST_NODES:
            return _links(root, ["left", "right"])
        try:
            values += [None if node is None else node_number(node) for node in level]
            level = [child for node in nodes for child in (node.left, node.right)]
        except AttributeError:
            return foreign(next((node for node in nodes if not hasattr(node, "left")), nodes[0]))
        depth += 1
    while values and values[-1] is None:
        values.pop()
    return values
