"""The worker loop. `process/worker.rs` describes the protocol, and the model's `driver/plan.rs` the plan."""

from __future__ import annotations

import contextlib
import gc
import io
import json
import os
import signal
import sys
import threading
from time import perf_counter_ns, process_time_ns
from typing import Any, Literal, TypedDict

import judge_errors as errors
import judge_solution as solution
import judge_values as values

REQUEST_FD, REPLY_FD = 3, 4
END_OF_PRINTS = b"\x1e\x01end of case\x02\x1e"

# What one level of recursion costs, its traceback included. Before 3.11 each level takes C stack too.
FRAME_BYTES = 640 if sys.version_info >= (3, 11) else 1280

_write_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Argument(TypedDict):
    type: str
    node_of: int | None


class Call(TypedDict):
    name: str
    defined_as: str
    arguments: list[Argument]
    returns: str


class ReturnedAnswer(TypedDict):
    kind: Literal["returned"]


class MutatedAnswer(TypedDict):
    kind: Literal["mutated", "both"]
    argument: int


class FunctionPlan(TypedDict):
    kind: Literal["function"]
    call: Call
    returns_node: bool
    answer: ReturnedAnswer | MutatedAnswer


class ClassPlan(TypedDict):
    kind: Literal["class"]
    constructor: Call
    methods: list[Call]


class Plan(TypedDict):
    owner: str | None
    node_types: list[str]
    entry: FunctionPlan | ClassPlan


class Worker:
    def __init__(self, plan: Plan, text: str) -> None:
        self.plan, self.text = plan, text
        self.names: dict[str, Any] = {}
        self.classes: dict[str, Any] = {}
        self.failed_imports: list[str] = []
        self.call_index: int | None = None
        self.elapsed = 0
        self.steps = 0.0

    def prepare(self) -> None:
        """Loads the solution for the first case. Its globals last from then on."""
        if not self.names:
            self.names = solution.load(self.text, self.failed_imports)
            self.classes = values.node_classes(self.names, self.plan["node_types"])

    def reply(self, request: bytes) -> str:
        self.call_index, self.elapsed, self.steps = None, 0, 0
        try:
            self.prepare()
            parsed, began = json.loads(request), process_time_ns()
            entry = self.plan["entry"]
            answer = self.run_class(entry, parsed) if entry["kind"] == "class" else self.run_function(entry, parsed)
            # Time spent waiting for a core is not the solution's.
            elapsed = min(self.elapsed, process_time_ns() - began)
            return f"ok {elapsed} 0 {round(self.steps)} 0 {_write_json(answer)}\n"
        except MemoryError:
            os.write(2, b"MemoryError\n")
            os._exit(1)
        except BaseException as error:
            message = errors.describe(error, self.failed_imports).encode(errors="replace").decode()
            return f"err {'-' if self.call_index is None else self.call_index} {_write_json(message)}\n"

    def timed(self, function: Any, arguments: list[Any]) -> Any:
        started = perf_counter_ns()
        returned = function(*arguments)
        self.elapsed += perf_counter_ns() - started
        return returned

    def arguments(self, call: Call, given: list[Any]) -> list[Any]:
        if not self.plan["node_types"]:
            return given
        # Collecting while many nodes are built costs more than building them.
        gc.disable()
        decoded: list[Any] = []
        for argument, value in zip(call["arguments"], given):
            if argument["node_of"] is None:
                decoded.append(values.decode(value, argument["type"], self.classes))
            else:
                decoded.append(values.find_node(decoded[argument["node_of"]], value))
        gc.enable()
        return decoded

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
        arguments = self.arguments(call, given)
        returned = self.timed(self.member(self.construct([]), call["defined_as"]), arguments)
        result = values.node_value(returned) if function["returns_node"] else values.encode(returned, call["returns"])
        answer = function["answer"]
        if answer["kind"] == "returned":
            return result
        kind = call["arguments"][answer["argument"]]["type"]
        mutated = values.encode(arguments[answer["argument"]], kind)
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
            results.append(values.encode(returned, call["returns"]))
        return results


def _serve(worker: Worker) -> None:
    with open(REQUEST_FD, "rb") as requests, open(REPLY_FD, "wb") as replies:
        for request in requests:
            reply = worker.reply(request)
            for stream in (sys.stdout, sys.stderr):
                # The solution may have closed or replaced it.
                with contextlib.suppress(Exception):
                    stream.flush()
            os.write(1, END_OF_PRINTS)
            replies.write(reply.encode(errors="backslashreplace"))
            replies.flush()


def _read(folder: str, name: str) -> str:
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        return file.read()


def check(folder: str) -> None:
    try:
        compile(_read(folder, "source"), errors.ALIAS, "exec", dont_inherit=True)
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        sys.exit(json.dumps(errors.describe_syntax(error)))


def start(folder: str, worker_class: type[Worker]) -> None:
    """Serves on a thread, whose stack can be larger than the main one."""
    sys.path[:] = [place for place in sys.path if place != folder] + os.environ["JUDGE_PACKAGES"].splitlines()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(line_buffering=True, errors="backslashreplace")
    # An interrupt comes from outside, and must not pass for an exception of the solution's.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    memory = int(os.environ["JUDGE_MEMORY_BYTES"])
    sys.setrecursionlimit(max(memory // FRAME_BYTES, 1000))
    # Untouched stack is free. With this much, the memory limit comes before a segmentation fault.
    threading.stack_size(memory + (64 << 20))
    worker = worker_class(json.loads(_read(folder, "plan.json")), _read(folder, "source"))
    thread = threading.Thread(target=_serve, args=[worker])
    thread.start()
    thread.join()
