"""The values of a rules file. What it gives back is held to its type, so that a mistake is named where it is made."""

from __future__ import annotations

import math
import reprlib
from collections.abc import Callable
from functools import partial
from typing import Any

import judge_classes as classes
import judge_values as values
from judge_plan import Record


class RuleError(Exception):
    """A rule gave back what it must not. The message is a clause that follows the rule's name."""


def _is_whole(value: object, bits: int) -> bool:
    return type(value) is int and -(1 << bits - 1) <= value < 1 << bits - 1


# What each scalar must be, in words and as a test.
SCALARS: dict[str, tuple[str, Callable[[Any], bool]]] = {
    "integer": ("an int that fits in 32 bits", lambda value: _is_whole(value, 32)),
    "long": ("an int that fits in 64 bits", lambda value: _is_whole(value, 64)),
    "double": ("a finite float", lambda value: type(value) in (int, float) and math.isfinite(value)),
    "boolean": ("True or False", lambda value: type(value) is bool),
    "character": ("a str of one character", lambda value: type(value) is str and len(value) == 1),
    "string": ("a str", lambda value: type(value) is str),
    "void": ("None", lambda value: value is None),
}


def shown(value: object) -> str:
    return reprlib.repr(value)


def _mismatch(place: str, value: object, due: str) -> RuleError:
    return RuleError(f"made a bad value: {place} is {shown(value)}, and must be {due}")


class RulesValues:
    def __init__(self, records: list[Record]) -> None:
        self.records = {record["name"]: record for record in records}
        self.classes = {record["name"]: classes.record_class(record, compares_fields=True) for record in records}
        self.decoders: values.Converters = {
            "double": float,
            "ListNode": partial(values.build_list, make=values.ListNode),
            "TreeNode": partial(values.build_tree, make=values.TreeNode),
        }
        for name, record_class in self.classes.items():
            self.decoders[name] = partial(classes.decode_record, make=record_class)

    def decode(self, value: object, kind: str) -> Any:
        return values.decode(value, kind, self.decoders)

    def encode(self, value: Any, kind: str, place: str) -> object:
        """`place` names the value in a message, as in `grid[2]`."""
        if kind.endswith("[]"):
            return self.encode_array(value, kind[:-2], place)
        if kind in SCALARS:
            due, fits = SCALARS[kind]
            if not fits(value):
                raise _mismatch(place, value, due)
            return value
        if kind in ("ListNode", "TreeNode"):
            return self.encode_nodes(value, kind, place)
        if kind in self.records:
            return self.encode_record(value, self.records[kind], place)
        return self.encode_notation(value, kind, place, 0)

    def encode_array(self, items: object, kind: str, place: str) -> object:
        if not isinstance(items, (list, tuple, range)):
            raise _mismatch(place, items, "a list")
        if kind in SCALARS and all(map(SCALARS[kind][1], items)):
            return list(items)
        return [self.encode(item, kind, f"{place}[{index}]") for index, item in enumerate(items)]

    def encode_nodes(self, first: object, kind: str, place: str) -> object:
        written = values.list_values(first) if kind == "ListNode" else values.tree_values(first)
        if not isinstance(written, list):
            if hasattr(first, "val"):
                raise RuleError(f"made a bad value: {place} has a cycle, or a link that is no {kind}")
            raise _mismatch(place, first, f"a {kind}, or None")
        for number in written:
            if number is not None and not _is_whole(number, 32):
                raise RuleError(f"made a bad value: each node of {place} must hold {SCALARS['integer'][0]}")
        return written

    def encode_record(self, value: object, record: Record, place: str) -> object:
        names = classes.field_names(record)
        if not all(hasattr(value, name) for name in names):
            raise _mismatch(place, value, f"made with {record['name']}({', '.join(names)})")
        kinds = [field["type"] for field in record["fields"]]
        return [self.encode(getattr(value, name), kind, f"{place}.{name}") for name, kind in zip(names, kinds)]

    def encode_notation(self, value: object, kind: str, place: str, depth: int) -> object:
        """For a type that a rules file sees as a case writes it. The judge checks the rest of its notation."""
        if value is None or _is_whole(value, 32):
            return value
        if not isinstance(value, (list, tuple)) or depth > classes.DEEPEST_NESTING:
            raise _mismatch(place[:100], value, f"made of lists and ints, as a case writes a {kind}")
        return [self.encode_notation(item, kind, f"{place}[{at}]", depth + 1) for at, item in enumerate(value)]
