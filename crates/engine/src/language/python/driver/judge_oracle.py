"""The functions through which a solution asks an oracle. The judge has the secret, and counts the questions."""

from __future__ import annotations

import keyword
from collections.abc import Callable
from typing import Any

from judge_plan import Call, OraclePlan
from judge_values import encode

# Takes the method's name and its arguments.
Ask = Callable[[list[Any]], Any]


def functions_of(oracle: OraclePlan, ask: Ask) -> dict[str, Any]:
    functions = {}
    for method in oracle["methods"]:
        name = method["name"]
        functions[f"{name}_" if keyword.iskeyword(name) else name] = _function(method, ask)
    return functions


def class_of(oracle: OraclePlan, functions: dict[str, Any]) -> type:
    members: dict[str, Any] = {name: staticmethod(function) for name, function in functions.items()}
    return type(oracle["name"], (), {**members, "__repr__": lambda self: f"{oracle['name']}()"})


def _function(method: Call, ask: Ask) -> Callable[..., Any]:
    name = method["name"]
    names = [argument["name"] for argument in method["arguments"]]
    kinds = [argument["type"] for argument in method["arguments"]]

    def function(*given: Any, **named: Any) -> Any:
        if len(given) > len(names) or named.keys() != set(names[len(given) :]):
            raise TypeError(f"it must be called as {name}({', '.join(names)})")
        arguments = [*given, *(named[each] for each in names[len(given) :])]
        return ask([name, *(encode(argument, kind, {}) for argument, kind in zip(arguments, kinds))])

    function.__name__ = function.__qualname__ = name
    return function
