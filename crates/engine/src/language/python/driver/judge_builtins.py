"""Charges for the work hidden in built-in functions and methods.

A *rule* takes a function and its arguments, charges for the call, and makes it. Where the cost is in doubt a rule
charges too little, so that no solution seems to grow faster than it does.
"""

from __future__ import annotations

import bisect
import contextlib
import copy
import functools
import heapq
import itertools
import math
import operator
import re
import statistics
from collections import Counter, OrderedDict, deque
from types import BuiltinFunctionType, FunctionType, MethodDescriptorType, MethodType
from typing import Any, Callable

from judge_meter import BLOCK_RATE, consumed, one_by_one, step
from judge_operators import TEXTS, copied, scan, shift_from

Rule = Callable[..., Any]


def metered(function: Any) -> Any:
    """Gives what to call in place of `function`. Without a rule that is itself, so recursion gets no deeper."""
    kind = type(function)
    if kind is FunctionType or kind is type:
        return FUNCTIONS.get(function, function)
    if kind is BuiltinFunctionType or kind is MethodType:
        if kind is BuiltinFunctionType and function in FUNCTIONS:
            return FUNCTIONS[function]
        owner: type = type(function.__self__)
        rule = _method_rule(owner, getattr(function, "__name__", ""))
        return functools.partial(rule, function) if rule else function
    if kind is MethodDescriptorType:
        return functools.partial(_unbound, function)
    return function


def _unbound(method: Any, owner: Any, /, *arguments: Any, **options: Any) -> Any:
    """For a method that is called through its class, as in `map(str.lower, words)`."""
    return metered(method.__get__(owner))(*arguments, **options)


@functools.cache
def _method_rule(owner: type, name: str) -> Rule | None:
    for base in owner.__mro__:
        if (base, name) in METHODS:
            return METHODS[base, name]
        if name in vars(base):
            is_sorted_container = base.__module__.startswith("sortedcontainers")
            return _searches_tree if is_sorted_container and name in SORTED_CONTAINER_METHODS else None
    return None


def _levels(size: int) -> float:
    return math.log2(max(size, 0) + 1)


def _reads(function: Any, /, *arguments: Any, **options: Any) -> Any:
    """Reads all of its first argument."""
    if not arguments:
        return function(**options)
    return function(consumed(arguments[0]), *arguments[1:], **options)


def _reads_each(function: Any, /, *arguments: Any, **options: Any) -> Any:
    return function(*map(consumed, arguments), **options)


def _reads_until_sure(function: Any, items: Any) -> Any:
    return function(one_by_one(items))


def _reads_owner(method: Any, /, *arguments: Any, **options: Any) -> Any:
    step(len(method.__self__))
    return method(*arguments, **options)


def _copies(function: Any, /, *arguments: Any, **options: Any) -> Any:
    return copied(function(*arguments, **options))


def _converts(kind: Any, /, *arguments: Any, **options: Any) -> Any:
    """`tuple` and `str`, which are free for a value that already has the type."""
    if len(arguments) != 1 or type(arguments[0]) is kind:
        return kind(*arguments, **options)
    if kind is tuple or type(arguments[0]) in (list, tuple):
        return kind(consumed(arguments[0]), **options)
    return kind(*arguments, **options)


def _copies_deeply(function: Any, value: Any, memo: dict[int, Any] | None = None) -> Any:
    copies = {} if memo is None else memo
    known = len(copies)
    result = function(value, copies)
    for made in itertools.islice(copies.values(), known, None):
        copied(made)
    return result


def _applies(function: Any, applied: Any, /, *arguments: Any, **options: Any) -> Any:
    """`map` and `filter` are lazy, so whatever reads them pays for the items."""
    return function(metered(applied), *arguments, **options)


def _makes_tuples(function: Any, /, *arguments: Any, **options: Any) -> Any:
    return map(copied, function(*arguments, **options))


def _reduces(function: Any, applied: Any, items: Any, /, *initial: Any) -> Any:
    return function(metered(applied), consumed(items), *initial)


def _sums(function: Any, items: Any, /, start: Any = 0) -> Any:
    if type(start) in (list, tuple):
        # Each addition copies all that came before.
        return functools.reduce(lambda total, item: copied(total + item), items, start)
    return function(consumed(items), start)


def _picks(function: Any, /, *arguments: Any, **options: Any) -> Any:
    """`min` and `max`."""
    if "key" in options:
        options["key"] = metered(options["key"])
    if len(arguments) == 1:
        return function(consumed(arguments[0]), **options)
    return function(*arguments, **options)


def _charge_for_sorting(keys: list[Any]) -> None:
    """Sorting merges the runs that are already in order, so r runs cost n log r."""
    descents = ascents = 0
    # Other keys are compared by the solution's own code, which counts its steps.
    if keys and type(keys[0]) in (int, float, str, tuple, list):
        with contextlib.suppress(TypeError):
            descents = sum(map(operator.lt, keys[1:], keys))
            ascents = sum(map(operator.lt, keys, keys[1:]))
    step(len(keys) * (1 + _levels(min(descents, ascents))))


def _sort(items: list[Any], key: Any, reverse: Any) -> None:
    if key is None:
        _charge_for_sorting(items)
        list.sort(items, reverse=reverse)
        return
    key_of, keys = metered(key), []

    def recorded_key(item: Any) -> Any:
        keys.append(key_of(item))
        return keys[-1]

    list.sort(items, key=recorded_key, reverse=reverse)
    _charge_for_sorting(keys)


def _sorts_owner(method: Any, *, key: Any = None, reverse: Any = False) -> None:
    _sort(method.__self__, key, reverse)


def _sorts_copy(_function: Any, items: Any, *, key: Any = None, reverse: Any = False) -> list[Any]:
    result = list(items)
    _sort(result, key, reverse)
    return result


def _sorts_inside(function: Any, data: Any) -> Any:
    items = list(data)
    _charge_for_sorting(items)
    return function(items)


def _selects(function: Any, n: int, iterable: Any, key: Any = None) -> Any:
    """`nlargest` and `nsmallest` keep a heap of n items."""
    items = list(iterable)
    step(len(items) * max(_levels(min(n, len(items))), 1))
    return function(n, items, key=metered(key))


def _selects_commonest(method: Any, n: int | None = None) -> Any:
    counts = list(method.__self__.values())
    if n is None or n >= len(counts):
        _charge_for_sorting(counts)
    else:
        step(len(counts) * _levels(n))
    return method(n)


def _sifts(function: Any, heap: Any, /, *arguments: Any) -> Any:
    step(_levels(len(heap)))
    return function(heap, *arguments)


def _bisects(function: Any, a: Any, x: Any, lo: int = 0, hi: int | None = None, **options: Any) -> Any:
    step(_levels((len(a) if hi is None else hi) - lo))
    return function(a, x, lo, hi, **options)


def _insorts(function: Any, a: Any, x: Any, lo: int = 0, hi: int | None = None, **options: Any) -> None:
    search = bisect.bisect_left if function is bisect.insort_left else bisect.bisect_right
    key = options.get("key")
    position = _bisects(search, a, x if key is None else key(x), lo, hi, **options)
    metered(a.insert)(position, x)


def _searches_tree(method: Any, /, *arguments: Any, **options: Any) -> Any:
    step(_levels(len(method.__self__)))
    return method(*arguments, **options)


def _finds(method: Any, wanted: Any, /, *bounds: Any) -> Any:
    """Searches between optional bounds. The methods whose names start with `r` search from the right."""
    start, stop, _ = slice(*(*bounds, None, None)[:2]).indices(len(method.__self__))
    position = -1
    try:
        position = method(wanted, *bounds)
        return position
    finally:
        if position < 0:
            step(max(stop - start, 0))
        else:
            step(stop - position if method.__name__.startswith("r") else position - start + 1)


def _counts(method: Any, wanted: Any, /, *bounds: Any) -> Any:
    start, stop, _ = slice(*(*bounds, None, None)[:2]).indices(len(method.__self__))
    step(max(stop - start, 0))
    return method(wanted, *bounds)


def _removes(method: Any, wanted: Any) -> None:
    position = scan(method.__self__, wanted)
    if position >= 0:
        shift_from(method.__self__, position)
    method(wanted)


def _shifts(method: Any, /, *arguments: Any) -> Any:
    """`insert` and `pop`, whose first argument is an index."""
    if arguments:
        shift_from(method.__self__, arguments[0])
    return method(*arguments)


def _rotates(method: Any, places: int = 1) -> None:
    length = len(method.__self__)
    if length:
        step(min(places % length, -places % length) * BLOCK_RATE)
    method(places)


def _intersects(method: Any, /, *others: Any) -> Any:
    """Of two sets, only the smaller is read."""
    for other in others:
        if isinstance(other, (set, frozenset)):
            step(min(len(method.__self__), len(other)))
    return method(*(other if isinstance(other, (set, frozenset)) else consumed(other) for other in others))


def _combines(method: Any, /, *others: Any) -> Any:
    step(len(method.__self__))
    return _intersects(method, *others) if method.__name__ == "difference" else _reads_each(method, *others)


def _matches_throughout(function: Any, /, *arguments: Any, **options: Any) -> Any:
    """Reads a whole text, which is the last string among the arguments."""
    texts = [argument for argument in arguments if isinstance(argument, str)]
    if texts:
        step(len(texts[-1]))
    return function(*arguments, **options)


FUNCTION_RULES: list[tuple[Rule, list[Any]]] = [
    (_reads, [list, set, frozenset, dict, deque, Counter, OrderedDict, dict.fromkeys, heapq.heapify]),
    (_reads, [math.prod, math.fsum, statistics.mean]),
    (_reads_until_sure, [any, all]),
    (_copies, [copy.copy, bytes, bytearray]),
    (_copies_deeply, [copy.deepcopy]),
    (_applies, [map, filter]),
    (_makes_tuples, [zip, itertools.combinations, itertools.permutations, itertools.product]),
    (_reduces, [functools.reduce]),
    (_sums, [sum]),
    (_picks, [min, max]),
    (_sorts_copy, [sorted]),
    (_sorts_inside, [statistics.median, statistics.median_low, statistics.median_high]),
    (_selects, [heapq.nlargest, heapq.nsmallest]),
    (_sifts, [heapq.heappush, heapq.heappop, heapq.heappushpop, heapq.heapreplace]),
    (_bisects, [bisect.bisect_left, bisect.bisect_right]),
    (_insorts, [bisect.insort_left, bisect.insort_right]),
    (_matches_throughout, [re.sub, re.findall, re.split]),
    (_converts, [tuple, str]),
]

METHOD_RULES: list[tuple[Rule, tuple[type, ...], str]] = [
    (_finds, (list, tuple, deque, *TEXTS), "index"),
    (_finds, TEXTS, "find rfind rindex"),
    (_counts, (list, tuple, deque, *TEXTS), "count"),
    (_removes, (list, deque), "remove"),
    (_shifts, (list, deque), "insert"),
    (_shifts, (list,), "pop"),
    (_rotates, (deque,), "rotate"),
    (_sorts_owner, (list,), "sort"),
    (_reads, (list, deque), "extend extendleft"),
    (_reads, TEXTS, "join"),
    (_reads, (dict, OrderedDict, Counter), "update subtract"),
    (_reads_each, (set,), "update difference_update symmetric_difference_update"),
    (_reads_owner, (list, deque, set, dict, OrderedDict, Counter), "copy reverse total"),
    (_reads_owner, TEXTS, "replace split rsplit splitlines lower upper casefold swapcase title translate"),
    (_copies, TEXTS, "encode decode zfill ljust rjust center"),
    (_intersects, (set, frozenset), "intersection intersection_update"),
    (_combines, (set, frozenset), "union difference symmetric_difference"),
    (_selects_commonest, (Counter,), "most_common"),
    (_matches_throughout, (re.Pattern,), "sub findall split"),
]

SORTED_CONTAINER_METHODS = "add remove discard pop index count bisect_left bisect_right peekitem popitem".split()

FUNCTIONS = {
    function: functools.partial(rule, function) for rule, functions in FUNCTION_RULES for function in functions
}
METHODS = {(owner, name): rule for rule, owners, names in METHOD_RULES for owner in owners for name in names.split()}
