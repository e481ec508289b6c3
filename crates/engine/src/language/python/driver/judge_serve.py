"""The worker loop. `process/worker.rs` describes the protocol."""

from __future__ import annotations

import contextlib
import gc
import io
import json
import os
import signal
import sys
import threading
from time import process_time_ns
from typing import Any

import judge_errors as errors

REQUEST_FD, REPLY_FD = 3, 4
END_OF_PRINTS = b"\x1e\x01end of case\x02\x1e"

# What one level of recursion costs, its traceback included. Before 3.11 each level takes C stack too.
FRAME_BYTES = 640 if sys.version_info >= (3, 11) else 1280

# A shorter case leaves too little garbage to be worth a collection.
LONG_CASE_NS = 20_000_000

_write_json = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), check_circular=False).encode


class Worker:
    """Replies to requests, for a solution or for a rules file."""

    def __init__(self, folder: str) -> None:
        self.text = read(folder, "source")
        self.call_index: int | None = None
        self.elapsed = 0
        self.steps = 0.0

    def prepare(self) -> None:
        """Loads the user's file if it must. It runs before each request."""
        raise NotImplementedError

    def answer(self, request: list[Any]) -> object:
        raise NotImplementedError

    def describe(self, error: BaseException) -> str:
        raise NotImplementedError

    def reply(self, request: bytes) -> str:
        self.call_index, self.elapsed, self.steps = None, 0, 0
        try:
            self.prepare()
            parsed, began = json.loads(request), process_time_ns()
            answer = self.answer(parsed)
            # Time spent waiting for a core, or for an oracle, is not the solution's.
            elapsed = min(self.elapsed, process_time_ns() - began)
            return f"ok {elapsed} 0 {round(self.steps)} 0 {_write_json(answer)}\n"
        except MemoryError:
            os.write(2, b"MemoryError\n")
            os._exit(1)
        except BaseException as error:
            message = self.describe(error).encode(errors="replace").decode()
            return f"err {'-' if self.call_index is None else self.call_index} {_write_json(message)}\n"

    def serve(self) -> None:
        with open(REQUEST_FD, "rb") as self.requests, open(REPLY_FD, "wb") as self.replies:
            for request in self.requests:
                reply = self.reply(request)
                # A nested function with `@cache` is a cycle, and Python would let those of many cases pile up.
                if self.elapsed > LONG_CASE_NS:
                    gc.collect()
                for stream in (sys.stdout, sys.stderr):
                    # The solution may have closed or replaced it.
                    with contextlib.suppress(Exception):
                        stream.flush()
                os.write(1, END_OF_PRINTS)
                self.send(reply)

    def send(self, line: str) -> None:
        self.replies.write(line.encode(errors="backslashreplace"))
        self.replies.flush()

    def ask(self, question: list[Any]) -> Any:
        """Gets an oracle's answer from the judge, which ends the worker instead if the question is not allowed."""
        self.send(f"ask {_write_json(question)}\n")
        line = self.requests.readline()
        if not line:
            os._exit(1)
        return json.loads(line)[0]


def read(folder: str, name: str) -> str:
    with open(os.path.join(folder, name), encoding="utf-8") as file:
        return file.read()


def check(folder: str) -> None:
    try:
        compile(read(folder, "source"), errors.ALIAS, "exec", dont_inherit=True)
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
    worker = worker_class(folder)
    thread = threading.Thread(target=worker.serve)
    thread.start()
    thread.join()
