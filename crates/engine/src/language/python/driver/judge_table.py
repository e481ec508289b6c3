"""The table in which the nodes of a traced call travel: a row for each node, with indices for its links."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterable
from typing import Any

from judge_plan import NodeField
from judge_values import foreign, node_number

_MISSING = object()


class Table:
    def __init__(self, fields: list[NodeField]) -> None:
        self.fields = fields
        self.make_node: Callable[[Any], Any] = lambda value: None
        self.nodes: list[Any] = []
        # By identity, because a solution may give its nodes an equality of its own.
        self.indices: dict[int, int] = {}

    def build(self, rows: list[list[Any]]) -> None:
        # Collecting while many nodes are built costs more than building them.
        gc.disable()
        self.nodes = [self.make_node(row[0]) for row in rows]
        self.indices = {id(node): index for index, node in enumerate(self.nodes)}
        for column, field in enumerate(self.fields):
            name, holds = field["name"], field["holds"]
            for node, row in zip(self.nodes, rows):
                value = row[column]
                if holds == "link":
                    value = self.node_at(value)
                elif holds == "links":
                    value = [self.node_at(index) for index in value]
                setattr(node, name, value)
        gc.enable()

    def node_at(self, index: int | None) -> Any:
        return None if index is None else self.nodes[index]

    def index_of(self, node: object) -> object:
        """A node that is met for the first time gets the next row."""
        if node is None:
            return None
        if id(node) not in self.indices:
            if not all(hasattr(node, field["name"]) for field in self.fields):
                return self.describe_stranger(node)
            self.indices[id(node)] = len(self.nodes)
            self.nodes.append(node)
        return self.indices[id(node)]

    def describe_stranger(self, value: object) -> dict[str, str]:
        found = foreign(value)
        lacked = [field["name"] for field in self.fields if not hasattr(value, field["name"])]
        if len(lacked) < len(self.fields):
            found["found"] += f" that has no `{lacked[0]}`"
        return found

    def take_rows(self) -> list[list[object]]:
        """Every node as it is now. The list of nodes grows while it is read, as rows name new ones."""
        rows = [[self.cell(node, field) for field in self.fields] for node in self.nodes]
        self.nodes, self.indices = [], {}
        return rows

    def cell(self, node: object, field: NodeField) -> object:
        value = getattr(node, field["name"], _MISSING)
        if value is _MISSING:
            return {"found": f"a node that has no `{field['name']}`"}
        if field["holds"] == "link":
            return self.index_of(value)
        if field["holds"] == "integer":
            return node_number(node)
        if field["holds"] == "boolean":
            return bool(value)
        if value is None:
            return []
        if not isinstance(value, Iterable) or isinstance(value, (str, dict)):
            return foreign(value)
        return [self.index_of(item) for item in value]
