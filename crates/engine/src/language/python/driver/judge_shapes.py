"""What a problem's types need: the names that a solution is given, and the ways to decode and encode its values.

A file may have its own version of any class. Its inputs are made with that where they can be, as it may have methods
that the solution calls. Otherwise they are made with the judge's.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

import judge_classes as classes
import judge_oracle as oracles
import judge_values as values
from judge_plan import NodeClass, NodeField, OraclePlan, Plan, Record
from judge_table import Table

PLAIN_NODES: dict[str, Any] = {"ListNode": values.ListNode, "TreeNode": values.TreeNode}
BUILDERS: dict[str, Any] = {"ListNode": values.build_list, "TreeNode": values.build_tree}


class Shapes:
    def __init__(self, plan: Plan, ask: oracles.Ask) -> None:
        self.plan = plan
        # Globals that the file has before it runs.
        self.supplied: dict[str, Any] = {}
        # Those of them that also replace the file's own, which is a copy of LeetCode's stub or a mock for its tests.
        self.imposed: dict[str, Any] = {}
        self.decoders: values.Converters = {}
        self.encoders: values.Converters = {"ListNode": values.list_values, "TreeNode": values.tree_values}
        self.table = Table(plan["node_class"]["fields"] if plan["node_class"] else [])
        if plan["node_class"]:
            self.add_traced_nodes(plan["node_class"])
        if plan["has_nested_integers"]:
            self.imposed["NestedInteger"] = classes.NestedInteger
            self.decoders["NestedInteger"] = classes.decode_nested
            self.encoders["NestedInteger"] = classes.encode_nested
            self.encoders["integer"] = classes.encode_integer
        for record in plan["records"]:
            self.supplied[record["name"]] = classes.record_class(record, compares_fields=False)
            self.encoders[record["name"]] = partial(classes.encode_record, names=classes.field_names(record))
        if plan["oracle"]:
            self.add_oracle(plan["oracle"], ask)
        self.supplied.update(self.imposed)

    def add_traced_nodes(self, node_class: NodeClass) -> None:
        kind = node_class["type"]
        self.supplied[node_class["name"]] = PLAIN_NODES.get(kind) or classes.LINKED_NODES[kind]
        self.decoders[kind] = self.table.node_at
        self.encoders[kind] = self.table.index_of

    def add_oracle(self, oracle: OraclePlan, ask: oracles.Ask) -> None:
        functions = oracles.functions_of(oracle, ask)
        oracle_class = self.imposed[oracle["name"]] = oracles.class_of(oracle, functions)
        self.decoders[oracle["name"]] = lambda _: oracle_class()
        self.encoders[oracle["name"]] = lambda _: None
        if oracle["style"] != "object":
            self.imposed.update(functions)

    def adapt_to(self, names: dict[str, Any]) -> None:
        """Takes the globals of a file that has run."""
        names.update(self.imposed)
        node_class = self.plan["node_class"]
        for kind in self.plan["node_types"]:
            if node_class is None or kind != node_class["type"]:
                self.decoders[kind] = partial(BUILDERS[kind], make=_plain_node_class(names.get(kind), kind))
        if node_class:
            name = node_class["name"]
            self.table.make_node = _node_maker(names.get(name), node_class["fields"]) or self.supplied[name]
        for record in self.plan["records"]:
            own = names.get(record["name"])
            make = own if _can_make_record(own, record) else self.supplied[record["name"]]
            self.decoders[record["name"]] = partial(classes.decode_record, make=make)


def _plain_node_class(own: Any, kind: str) -> Any:
    try:
        if own(0).val == 0:
            return own
    except (AttributeError, KeyError, TypeError):
        pass
    return PLAIN_NODES[kind]


def _node_maker(own: Any, fields: list[NodeField]) -> Callable[[Any], Any] | None:
    """Makes nodes of the file's class from their values. None if it is something else, such as a trie's node."""
    if not isinstance(own, type):
        return None
    # Its constructor may require any number of the fields.
    for count in range(1, len(fields) + 1):
        blanks = [None] * (count - 1)
        try:
            make = _compared_by_identity(own)
            sample = make(1, *blanks)
            for field in fields:
                setattr(sample, field["name"], getattr(sample, field["name"]))
        except Exception:
            continue
        return lambda value: make(value, *blanks)
    return None


def _compared_by_identity(own: Any) -> Any:
    """LeetCode's nodes are, so they can be keys, and comparing two does not go round a cycle."""
    if own.__eq__ is object.__eq__ and own.__hash__ is object.__hash__:
        return own
    return type(own.__name__, (own,), {"__eq__": object.__eq__, "__ne__": object.__ne__, "__hash__": object.__hash__})


def _can_make_record(own: Any, record: Record) -> bool:
    names = classes.field_names(record)
    samples = list(range(1, len(names) + 1))
    try:
        made = own(*samples)
        return [getattr(made, name) for name in names] == samples
    except Exception:
        return False
