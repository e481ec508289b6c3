"""The `random` of a rules file: the runtime's `random.rs`, draw for draw, so a seed means the same everywhere.

Generated cases, and so marks, follow from it. No method may change what it draws, or in which order.
"""

from __future__ import annotations

import math
import random
from collections.abc import MutableSequence, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")

MASK = (1 << 64) - 1


class Random:
    def __init__(self, seed: int = 0) -> None:
        self._state = seed & MASK

    def __getattr__(self, name: str) -> Any:
        """The argument `random` hides the module, which is seeded too, so it offers the rest of its functions."""
        return getattr(random, name)

    def bits(self) -> int:
        state = self._state = (self._state + 0x9E3779B97F4A7C15) & MASK
        mixed = ((state ^ (state >> 30)) * 0xBF58476D1CE4E5B9) & MASK
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & MASK
        return mixed ^ (mixed >> 31)

    def below(self, count: int) -> int:
        """From 0 up to but without `count`; 0 when `count` is 0."""
        return (self.bits() * max(count, 0)) >> 64

    def between(self, low: int, high: int) -> int:
        """From `low` to `high`, both included; `low` when `high` is less."""
        return low + self.below(high - low + 1)

    def fraction(self) -> float:
        """From 0 up to but without 1."""
        return (self.bits() >> 11) / (1 << 53)

    def chance(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, items: Sequence[Item]) -> Item:
        return items[self.below(len(items))]

    def shuffle(self, items: MutableSequence[Any]) -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]

    def distinct(self, count: int, low: int, high: int) -> list[int]:
        """`count` different numbers from `low` to `high` in random order, or all that there are."""
        # Floyd's sampling: one draw a number, however full the range gets.
        chosen: set[int] = set()
        for top in range(max(high + 1 - count, low), high + 1):
            number = self.between(low, top)
            chosen.add(top if number in chosen else number)
        numbers = sorted(chosen)
        self.shuffle(numbers)
        return numbers

    def word(self, length: int, alphabet: str) -> str:
        return "".join(self.pick(alphabet) for _ in range(length))

    def tree_edges(self, nodes: int) -> list[list[int]]:
        """The edges of a tree on the nodes from 0 up to `nodes`: bushy, stringy or a star."""
        labels = self.distinct(nodes, 0, nodes - 1)
        shape = self.below(5)
        edges = []
        for node in range(1, nodes):
            if shape == 0:  # A path.
                parent = node - 1
            elif shape == 1:  # A star with two centres.
                parent = self.below(min(node, 2))
            else:
                parent = self.below(node)
            edge = [labels[parent], labels[node]]
            self.shuffle(edge)
            edges.append(edge)
        self.shuffle(edges)
        return edges

    def edges(self, nodes: int, count: int) -> list[list[int]]:
        """`count` different edges `[a, b]` with `a < b < nodes`, or all that there are."""
        edges = []
        # The pairs are ranked by b and then by a, so b(b - 1)/2 of them come before [0, b].
        for rank in self.distinct(count, 0, nodes * (nodes - 1) // 2 - 1):
            b = (math.isqrt(8 * rank + 1) + 1) // 2
            edges.append([rank - b * (b - 1) // 2, b])
        return edges

    def randint(self, a: int, b: int) -> int:
        if b < a:
            raise ValueError(f"empty range in randint({a}, {b})")
        return self.between(a, b)

    def sample(self, population: Sequence[Item], k: int) -> list[Item]:
        if not 0 <= k <= len(population):
            raise ValueError(f"cannot take a sample of {k} from {len(population)} items")
        return [population[index] for index in self.distinct(k, 0, len(population) - 1)]

    between_long = between
    distinct_long = distinct
    choice = pick
