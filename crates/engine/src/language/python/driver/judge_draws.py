"""Tells whether random answers follow the odds that they should, by the tests of the runtime's `helpers/draws.rs`."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

# A count is refused if chance gives one so far off with a probability below e^-37, which is under 10^-16.
SURPRISE_LIMIT = 37.0


class Tally(NamedTuple):
    """The chance of an event at each trial, and how often it happened."""

    answer: Any
    chance: float
    seen: int


def check_draws(odds: Mapping[Any, float] | Iterable[tuple[Any, float]], draws: Iterable[Any]) -> str | None:
    """`odds` has each legal answer with its weight. `draws` must be meant to be independent of each other."""
    weights: dict[Any, float] = {}
    for answer, weight in odds.items() if isinstance(odds, Mapping) else odds:
        if weight > 0:
            key = _as_key(answer)
            weights[key] = weights.get(key, 0) + weight
    drawn = [_as_key(answer) for answer in draws]
    counts = dict.fromkeys(weights, 0)
    for answer in drawn:
        if answer not in counts:
            return f"{answer!r} cannot be drawn here"
        counts[answer] += 1

    total_weight = sum(weights.values())
    tallies = [Tally(answer, weights[answer] / total_weight, counts[answer]) for answer in sorted(weights)]
    by_chance = sorted(tallies, key=lambda tally: tally.chance)
    # A slight bias towards many answers shows only in their sum.
    for subject, series in [
        ("{!r} came", tallies),
        ("the answers up to {!r} came", _running_sums(tallies)),
        ("the least likely answers, as far as {!r}, came", _running_sums(by_chance)),
    ]:
        for tally in series:
            if _is_surprising(tally, len(drawn)):
                return _refusal(subject.format(tally.answer), tally, len(drawn), "draws")

    # Taking the answers in turn gives the right counts, but too few repeats.
    equal_pairs = sum(first == second for first, second in zip(drawn[::2], drawn[1::2]))
    repeats = Tally(None, sum(tally.chance**2 for tally in tallies), equal_pairs)
    if _is_surprising(repeats, len(drawn) // 2):
        return _refusal("the same answer came twice in a row", repeats, len(drawn) // 2, "pairs of draws")
    return None


def _as_key(answer: Any) -> Any:
    return tuple(map(_as_key, answer)) if isinstance(answer, (list, tuple)) else answer


def _running_sums(tallies: list[Tally]) -> Iterator[Tally]:
    chance, seen = 0.0, 0
    for tally in tallies:
        chance, seen = chance + tally.chance, seen + tally.seen
        yield Tally(tally.answer, chance, seen)


def _is_surprising(tally: Tally, trials: int) -> bool:
    """By Chernoff's bound, a count as far off as this one has a probability of e^-surprise at most."""
    due = min(tally.chance, 1) * trials
    # The sum of all chances is 1 only up to rounding.
    misses_due = max(trials - due, 1e-9)
    return _term(tally.seen, due) + _term(trials - tally.seen, misses_due) > SURPRISE_LIMIT


def _term(seen: int, due: float) -> float:
    if seen == 0:
        return 0
    return seen * math.log(seen / due) if due > 0 else math.inf


def _refusal(subject: str, tally: Tally, trials: int, unit: str) -> str:
    return f"{subject} in {tally.seen} of {trials} {unit}, where about {min(tally.chance, 1) * trials:.0f} are due"
