"""Charges for the work hidden in operators. `judge_rewrite` puts calls to these in a solution."""

from __future__ import annotations

import operator
from collections import Counter, OrderedDict, defaultdict, deque
from typing import Any

from judge_meter import BLOCK_RATE, consumed, step

TEXTS = (str, bytes, bytearray)
SETS = {set, frozenset, type({}.keys())}
# The containers that `in` reads from the start.
SCANNED = {list, tuple, deque, type({}.values()), type(OrderedDict().values())}

# What it costs to copy or compare one element of each container.
RATES: dict[type, float] = {
    **dict.fromkeys(TEXTS, BLOCK_RATE),
    **dict.fromkeys([list, tuple, deque, set, frozenset, dict, defaultdict, OrderedDict, Counter], 1),
}


def copied(value: Any) -> Any:
    """Charges for a value that was just made, if it is a container."""
    if type(value) in RATES:
        step(len(value) * RATES[type(value)])
    return value


def extended(target: Any, addition: Any) -> Any:
    """For `target += addition`. Only a tuple is copied: CPython grows a string in place."""
    if type(target) is list:
        return consumed(addition)
    if type(target) is tuple:
        copied(target)
    return copied(addition)


def appended(target: Any, addition: Any) -> Any:
    """For `target = target + addition`, which also grows a string in place."""
    if type(target) is not str:
        copied(target)
    return copied(addition)


def difference(left: Any, right: Any) -> Any:
    if type(left) in SETS or type(left) is Counter:
        step(len(left))
    return left - right


def intersection(left: Any, right: Any) -> Any:
    if type(left) in SETS and type(right) in SETS:
        step(min(len(left), len(right)))
    elif type(left) is Counter:
        step(len(left))
    return left & right


def equal(left: Any, right: Any) -> Any:
    """Unequal containers are free, because they may differ at once."""
    result = left == right
    if type(left) in RATES and result and left is not right:
        copied(left)
    return result


def unequal(left: Any, right: Any) -> Any:
    return not equal(left, right) if type(left) in RATES else left != right


def contains(item: Any, container: Any) -> bool:
    if type(container) in SCANNED:
        return scan(container, item) >= 0
    if type(container) is str and type(item) is str:
        position = container.find(item)
        step(len(container) if position < 0 else position + len(item))
        return position >= 0
    return item in container


def scan(items: Any, wanted: Any) -> int:
    """Charges for a search from the start, and gives the position, or -1."""
    try:
        position = operator.indexOf(items, wanted)
    except ValueError:
        step(len(items))
        return -1
    step(position + 1)
    return position


def shift_from(items: Any, index: int) -> None:
    """Charges for opening or closing a gap at `index`. A deque does that from its nearer end."""
    before, _, _ = slice(index, None).indices(len(items))
    after = len(items) - before
    step((min(before, after) if isinstance(items, deque) else after) * BLOCK_RATE)


class Edited:
    """Stands for `items` in `del items[…]` and `items[a:b] = …`."""

    def __init__(self, items: Any) -> None:
        self.items = items

    def __getitem__(self, key: Any) -> Any:
        return copied(self.items[key])

    def __setitem__(self, key: slice, value: Any) -> None:
        if type(self.items) is not list:
            self.items[key] = value
            return
        length = len(self.items)
        self.items[key] = consumed(value)
        if len(self.items) != length:
            self._shift_after(key, length)

    def __delitem__(self, key: Any) -> None:
        if type(self.items) is list and isinstance(key, slice):
            self._shift_after(key, len(self.items))
        elif type(self.items) in (list, deque):
            shift_from(self.items, key)
        del self.items[key]

    def _shift_after(self, key: slice, length: int) -> None:
        start, stop, _ = key.indices(length)
        step((length - max(start, stop)) * BLOCK_RATE)
