"""The contents of `plan.json`, which the model's `driver/plan.rs` describes."""

from __future__ import annotations

from typing import Literal, TypedDict


class Argument(TypedDict):
    name: str
    type: str
    node_of: int | None


class Call(TypedDict):
    name: str
    defined_as: str
    arguments: list[Argument]
    returns: str


class ReturnedAnswer(TypedDict):
    kind: Literal["returned"]


class TracedAnswer(TypedDict):
    kind: Literal["all"]


class MutatedAnswer(TypedDict):
    kind: Literal["mutated", "both"]
    argument: int


class FunctionPlan(TypedDict):
    kind: Literal["function"]
    call: Call
    returns_node: bool
    answer: ReturnedAnswer | TracedAnswer | MutatedAnswer


class ClassPlan(TypedDict):
    kind: Literal["class"]
    constructor: Call
    methods: list[Call]


class NodeField(TypedDict):
    name: str
    holds: Literal["integer", "boolean", "link", "links"]


class NodeClass(TypedDict):
    type: str
    name: str
    fields: list[NodeField]


class RecordField(TypedDict):
    name: str
    type: str


class Record(TypedDict):
    name: str
    fields: list[RecordField]


class OraclePlan(TypedDict):
    name: str
    methods: list[Call]
    style: Literal["functions", "inherited", "object"]


class Plan(TypedDict):
    owner: str | None
    node_types: list[str]
    traced: bool
    node_class: NodeClass | None
    has_nested_integers: bool
    records: list[Record]
    oracle: OraclePlan | None
    entry: FunctionPlan | ClassPlan
