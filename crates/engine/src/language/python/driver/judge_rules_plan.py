"""The contents of `rules_plan.json`, which `python/rules.rs` writes. Every type is the one that cases hold."""

from __future__ import annotations

import json
from typing import TypedDict

from judge_plan import Record
from judge_serve import read


class Parameter(TypedDict):
    name: str
    snake_name: str
    type: str


class Method(TypedDict):
    name: str
    snake_name: str
    params: list[Parameter]
    returns: str


class RulesPlan(TypedDict):
    # The rules that the judge has seen in the file, and so will ask for.
    defined: list[str]
    records: list[Record]
    # Empty for a design problem.
    params: list[Parameter]
    # The type of what `check` gets as `expected` and `actual`.
    answer: str
    # The parameters as a call leaves them, if `check` sees those.
    after: list[Parameter] | None
    # A design problem's constructor and methods.
    calls: list[Method] | None
    # The methods of the oracle.
    questions: list[Method]


def read_plan(folder: str) -> RulesPlan:
    plan: RulesPlan = json.loads(read(folder, "rules_plan.json"))
    return plan


def input_names(plan: RulesPlan) -> list[str]:
    """The arguments in which a rule gets an input."""
    return ["calls"] if plan["calls"] else [param["snake_name"] for param in plan["params"]]
