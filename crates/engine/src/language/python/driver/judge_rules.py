"""The worker that runs a rules file. `judging/rules.rs` describes its requests."""

from __future__ import annotations
import __future__

import random
import sys
from types import SimpleNamespace
from typing import Any

import judge_errors as errors
import judge_helpers as helpers
import judge_solution as solution
from judge_random import Random
from judge_rules_plan import Parameter, input_names, read_plan
from judge_rules_values import RuleError, RulesValues, shown
from judge_serve import Worker

# What each rule returns when it has nothing to say, and what it says otherwise.
SENTENCES = {
    "validate": "None for a legal input, or a string that says why it is illegal",
    "check": "None for a right answer, or a string that says why it is wrong",
    "explain": "a string that says why the cell has its value, or None",
}


class RulesWorker(Worker):
    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.plan = read_plan(folder)
        self.values = RulesValues(self.plan["records"])
        self.methods = {method["name"]: method for method in self.plan["calls"] or self.plan["questions"]}
        self.names: dict[str, Any] = {}
        # The name of the function that is at work.
        self.rule = ""
        self.oracle_input: list[Any] = []

    def prepare(self) -> None:
        # What a rule draws from this module must not depend on the requests before it.
        random.seed(0)
        if self.names:
            return
        sys.modules["helpers"] = helpers
        names = solution.surroundings(self.text, {"helpers": helpers, "Random": Random, **self.values.classes})
        exec(compile(self.text, errors.ALIAS, "exec", __future__.annotations.compiler_flag, dont_inherit=True), names)
        for self.rule in ("generate", *SENTENCES):
            if callable(names.get(self.rule)) and self.rule not in self.plan["defined"]:
                raise RuleError(f"is defined in a way that the judge does not look for; write `def {self.rule}(…)`")
        self.names = names

    def describe(self, error: BaseException) -> str:
        if isinstance(error, RuleError):
            code = getattr(self.names.get(self.rule), "__code__", None)
            line = f"{code.co_firstlineno}:" if code and code.co_filename == errors.ALIAS else ""
            return f"{errors.ALIAS}:{line} `{self.rule}` {error}"
        message = errors.describe(error, []).replace("the solution ended", "the rules file ended")
        if isinstance(error, ModuleNotFoundError) and message != errors.MISSING_LIBRARY:
            return f"{message}; a rules file can import only the standard library and installed packages"
        if isinstance(error, (AssertionError, ValueError)) and self.names and self.rule in ("validate", "check"):
            return f"{message}\n`{self.rule}` must return {SENTENCES[self.rule]}"
        return message

    def answer(self, request: list[Any]) -> object:
        name, *given = request
        if name == "validate":
            return self.sentence(name, self.read_input(given))
        if name == "generate":
            return self.generate(given[0], given[1], self.read_input(given[2:]))
        if name == "check":
            return self.sentence(name, self.arguments_of_check(given))
        if name == "explain":
            return self.sentence(name, [*self.read_input(given[:-2]), *given[-2:]])
        if name == "input":
            self.oracle_input = self.read_input(given)
            return None
        return self.answer_question(given[0], given[1:])

    def call(self, rule: str, arguments: list[Any]) -> Any:
        self.rule = rule
        if not callable(self.names.get(rule)):
            raise RuleError("must be a function; if it is meant for something else, rename it")
        return self.names[rule](*arguments)

    def sentence(self, rule: str, arguments: list[Any]) -> list[str]:
        said = self.call(rule, arguments)
        if said is None:
            return []
        # False, True and "" could each mean either thing, and a guess might accept a wrong answer.
        if isinstance(said, str) and (said.strip() or rule == "explain"):
            return [said.encode(errors="replace").decode()]
        raise RuleError(f"returned {shown(said)}; it must return {SENTENCES[rule]}")

    def read(self, params: list[Parameter], given: list[Any]) -> list[Any]:
        return [self.values.decode(value, param["type"]) for param, value in zip(params, given)]

    def write(self, params: list[Parameter], arguments: Any, place: str = "") -> list[object]:
        return [
            self.values.encode(each, param["type"], place + param["name"]) for param, each in zip(params, arguments)
        ]

    def read_input(self, given: list[Any]) -> list[Any]:
        """The arguments in which a rule gets an input. A design problem has only one, the list of its calls."""
        if not self.plan["calls"]:
            return self.read(self.plan["params"], given)
        return [[[name, *self.read(self.methods[name]["params"], arguments)] for name, *arguments in given]]

    def arguments_of_check(self, given: list[Any]) -> list[Any]:
        if self.plan["calls"]:
            written_input, answers, rest = given[2:], given[:2], []
        else:
            count = len(self.plan["params"])
            written_input, answers, rest = given[:count], given[count : count + 2], given[count + 2 :]
        arguments = self.read_input(written_input)
        arguments += [self.values.decode(answer, self.plan["answer"]) for answer in answers]
        params = self.plan["after"]
        if params is not None:
            fields = {}
            for param, value in zip(params, self.read(params, rest)):
                fields[param["name"]] = fields[param["snake_name"]] = value
            fields["reused"] = rest[-1]
            arguments.append(SimpleNamespace(**fields))
        return arguments

    def generate(self, seed: int, kind: str, draft: list[Any]) -> list[object]:
        random.seed(seed)
        returned = self.call("generate", [Random(seed), kind, *draft])
        if returned is None:
            made = draft
        elif isinstance(returned, tuple) and len(returned) == len(draft):
            made = list(returned)
        elif len(draft) == 1:
            made = [returned]
        else:
            advice = f"write `return {', '.join(input_names(self.plan))}`, or return None to keep changes made in place"
            raise RuleError(f"returned {shown(returned)}; {advice}")
        return self.write_calls(made[0]) if self.plan["calls"] else self.write(self.plan["params"], made)

    def write_calls(self, calls: object) -> list[object]:
        if not isinstance(calls, (list, tuple)):
            raise RuleError(f"returned {shown(calls)}; return the list of calls, or None to keep changes made in place")
        written: list[object] = []
        for index, call in enumerate(calls):
            name = call[0] if isinstance(call, (list, tuple)) and call else None
            if not isinstance(name, str) or name not in self.methods:
                due = f"a list that starts with one of {', '.join(map(repr, self.methods))}"
                raise RuleError(f"made a bad value: calls[{index}] is {shown(call)}, and must be {due}")
            params = self.methods[name]["params"]
            if len(call) != 1 + len(params):
                due = ", ".join([repr(name), *(param["name"] for param in params)])
                raise RuleError(f"made a bad value: calls[{index}] is {shown(call)}, and must be [{due}]")
            written.append([name, *self.write(params, call[1:], f"in calls[{index}], ")])
        return written

    def answer_question(self, name: str, given: list[Any]) -> list[list[object]]:
        method = self.methods[name]
        is_own = getattr(self.names.get(name), "__module__", None) == "solution"
        rule = name if is_own else method["snake_name"]
        try:
            result = self.call(rule, [*self.oracle_input, *self.read(method["params"], given)])
        except ValueError as error:
            return [[], [str(error) or "it is not allowed"]]
        return [[self.values.encode(result, method["returns"], "its result")], []]
