"""The classes that LeetCode supplies for some problems, besides `ListNode` and `TreeNode`."""

from __future__ import annotations

import keyword
from typing import Any

from judge_plan import Record
from judge_values import foreign, scalar

# A nested list that is deeper than this is taken to hold itself.
DEEPEST_NESTING = 1000


class _Node:
    """Each problem calls its own kind of node `Node`, and so must messages."""

    val: Any

    def __init_subclass__(cls) -> None:
        cls.__name__ = cls.__qualname__ = "Node"
        cls.__init__.__qualname__ = "Node.__init__"

    def __repr__(self) -> str:
        return f"Node({self.val})"


class RandomListNode(_Node):
    def __init__(self, x: Any = 0, next: Any = None, random: Any = None, *, val: Any = None) -> None:
        self.val = x if val is None else val
        self.next = next
        self.random = random


class GraphNode(_Node):
    def __init__(self, val: Any = 0, neighbors: Any = None) -> None:
        self.val = val
        self.neighbors = [] if neighbors is None else neighbors


class NextTreeNode(_Node):
    def __init__(self, val: Any = 0, left: Any = None, right: Any = None, next: Any = None) -> None:
        self.val = val
        self.left = left
        self.right = right
        self.next = next


class NaryTreeNode(_Node):
    def __init__(self, val: Any = None, children: Any = None) -> None:
        self.val = val
        self.children = [] if children is None else children


class QuadTreeNode(_Node):
    def __init__(
        self,
        val: Any = False,
        isLeaf: Any = False,
        topLeft: Any = None,
        topRight: Any = None,
        bottomLeft: Any = None,
        bottomRight: Any = None,
    ) -> None:
        self.val = val
        self.isLeaf = isLeaf
        self.topLeft = topLeft
        self.topRight = topRight
        self.bottomLeft = bottomLeft
        self.bottomRight = bottomRight


LINKED_NODES: dict[str, type] = {
    "RandomListNode": RandomListNode,
    "GraphNode": GraphNode,
    "NextTreeNode": NextTreeNode,
    "NaryTreeNode": NaryTreeNode,
    "QuadTreeNode": QuadTreeNode,
}


class NestedInteger:
    def __init__(self, value: Any = None) -> None:
        is_list = isinstance(value, list)
        self._integer = None if is_list else value
        self._list: list[Any] = value if is_list else []

    def isInteger(self) -> bool:
        return self._integer is not None

    def getInteger(self) -> Any:
        return self._integer

    def setInteger(self, value: int) -> None:
        self._integer, self._list = value, []

    def add(self, elem: NestedInteger) -> None:
        self._integer = None
        self._list.append(elem)

    def getList(self) -> list[Any]:
        return self._list

    def __repr__(self) -> str:
        return f"NestedInteger({self._integer if self.isInteger() else self._list})"


def decode_nested(value: int | list[Any]) -> NestedInteger:
    return NestedInteger([decode_nested(item) for item in value] if isinstance(value, list) else value)


def encode_nested(value: Any, depth: int = 0) -> object:
    if not hasattr(value, "isInteger"):
        return foreign(value)
    if value.isInteger():
        return scalar(value.getInteger())
    if depth > DEEPEST_NESTING:
        raise ValueError(f"a NestedInteger is over {DEEPEST_NESTING:,} deep, so it probably holds itself")
    return [encode_nested(item, depth + 1) for item in value.getList()]


def encode_integer(value: object) -> object:
    """LeetCode compares what is printed, so a NestedInteger passes for the integer that it holds."""
    holds_integer = isinstance(value, NestedInteger) and value.isInteger()
    return encode_nested(value) if holds_integer else scalar(value)


def field_names(record: Record) -> list[str]:
    names = [field["name"] for field in record["fields"]]
    return [f"{name}_" if keyword.iskeyword(name) else name for name in names]


def record_class(record: Record, *, compares_fields: bool) -> type:
    # Importing it takes longer than most cases do.
    import dataclasses

    fields = [(name, object, dataclasses.field(default=None)) for name in field_names(record)]
    return dataclasses.make_dataclass(
        record["name"], fields, eq=compares_fields, order=compares_fields, unsafe_hash=compares_fields
    )


def decode_record(fields: list[Any], make: Any) -> Any:
    return make(*fields)


def encode_record(value: object, names: list[str]) -> object:
    if not all(hasattr(value, name) for name in names):
        return foreign(value)
    return [scalar(getattr(value, name)) for name in names]
