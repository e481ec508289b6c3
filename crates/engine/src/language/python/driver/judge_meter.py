"""The count of steps, and the rates at which work adds to it."""

from __future__ import annotations

import math
import os
from collections.abc import Iterable, Iterator
from types import GeneratorType
from typing import Any

# What it costs to shift an element or copy a character. That is done in blocks, far faster than a turn of a loop.
BLOCK_RATE = 1 / 16

steps: float = 0
limit: float = math.inf


def step(cost: float = 1) -> bool:
    """Charges for work, and ends the worker past the limit. It is true so that it can stand in a condition."""
    global steps
    steps += cost
    if steps > limit:
        os._exit(1)
    return True


def one_by_one(items: Iterable[Any]) -> Iterator[Any]:
    """Charges for each item as it is taken, for a reader that may stop early."""
    # The solution's generators count their own steps, and wrapping one would deepen recursion through it.
    return items if isinstance(items, GeneratorType) else filter(_step_for, items)


def _step_for(_item: object) -> bool:
    return step()


def consumed(items: Any) -> Any:
    """Charges for a built-in's reading all of `items`, and gives what it should read in their place."""
    if hasattr(items, "__len__"):
        step(len(items))
        return items
    return one_by_one(items) if hasattr(items, "__next__") else items
