"""The worker that calls a solution, as its plan says."""

from __future__ import annotations

import gc
import json
from time import perf_counter_ns
from typing import Any

import judge_errors as errors
import judge_solution as solution
import judge_values as values
from judge_plan import Call, ClassPlan, FunctionPlan, Plan
from judge_serve import Worker, read
from judge_shapes import Shapes


class SolutionWorker(Worker):
    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.plan: Plan = json.loads(read(folder, "plan.json"))
        self.shapes = Shapes(self.plan, self.ask)
        self.names: dict[str, Any] = {}
        self.failed_imports: list[str] = []

    def prepare(self) -> None:
        """Loads the solution for the first case. Its globals last from then on."""
        if not self.names:
            self.names = solution.load(self.text, self.shapes.supplied, self.failed_imports)
            self.shapes.adapt_to(self.names)

    def describe(self, error: BaseException) -> str:
        return errors.describe(error, self.failed_imports)

    def answer(self, request: list[Any]) -> object:
        if not self.plan["traced"]:
            return self.run(request)
        rows, *rest = request
        self.shapes.table.build(rows)
        answer = self.run(rest)
        return [*answer, self.shapes.table.take_rows()]

    def run(self, request: list[Any]) -> Any:
        entry = self.plan["entry"]
        return self.run_class(entry, request) if entry["kind"] == "class" else self.run_function(entry, request)

    def timed(self, function: Any, arguments: list[Any]) -> Any:
        started = perf_counter_ns()
        returned = function(*arguments)
        self.elapsed += perf_counter_ns() - started
        return returned

    def arguments(self, call: Call, given: list[Any]) -> list[Any]:
        if not self.shapes.decoders:
            return given
        # Collecting while many nodes are built costs more than building them.
        gc.disable()
        decoded: list[Any] = []
        for argument, value in zip(call["arguments"], given):
            if argument["node_of"] is None:
                decoded.append(values.decode(value, argument["type"], self.shapes.decoders))
            else:
                decoded.append(values.find_node(decoded[argument["node_of"]], value))
        gc.enable()
        return decoded

    def encode(self, value: Any, kind: str) -> Any:
        return values.encode(value, kind, self.shapes.encoders)

    def construct(self, arguments: list[Any]) -> Any:
        owner = self.plan["owner"]
        if owner is None or (owner not in self.names and self.plan["entry"]["kind"] == "function"):
            return None
        return self.timed(self.named(owner), arguments)

    def named(self, name: str) -> Any:
        if name not in self.names:
            raise NameError(f"the file does not define `{name}`")
        return self.names[name]

    def member(self, holder: Any, name: str) -> Any:
        """A method, or else a function of the file's own."""
        if holder is not None and hasattr(holder, name):
            return getattr(holder, name)
        if getattr(self.names.get(name), "__module__", None) == "solution":
            return self.names[name]
        raise AttributeError(f"{self.plan['owner'] or 'the file'} does not define `{name}`")

    def run_function(self, function: FunctionPlan, given: list[Any]) -> Any:
        call = function["call"]
        solution.restore_class_with(call["defined_as"], self.names)
        arguments = self.arguments(call, given)
        returned = self.timed(self.member(self.construct([]), call["defined_as"]), arguments)
        result = values.node_value(returned) if function["returns_node"] else self.encode(returned, call["returns"])
        answer = function["answer"]
        if answer["kind"] == "returned":
            return result
        if answer["kind"] == "all":
            return [result, *(self.encode(left, each["type"]) for left, each in zip(arguments, call["arguments"]))]
        kind = call["arguments"][answer["argument"]]["type"]
        mutated = self.encode(arguments[answer["argument"]], kind)
        if answer["kind"] == "mutated":
            return mutated
        return [result, values.without_leftovers(mutated, kind, result)]

    def run_class(self, plan: ClassPlan, requests: list[list[Any]]) -> list[Any]:
        calls = {call["name"]: call for call in [plan["constructor"], *plan["methods"]]}
        holder, results = None, []
        for index, (name, *given) in enumerate(requests):
            self.call_index, call = index, calls[name]
            arguments = self.arguments(call, given)
            if index == 0:
                holder = returned = self.construct(arguments)
            else:
                returned = self.timed(self.member(holder, call["defined_as"]), arguments)
            results.append(self.encode(returned, call["returns"]))
        return results
