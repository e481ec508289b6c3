"""Words an exception for the person who wrote the solution."""

from __future__ import annotations

import sys

ALIAS = "solution.py"
# The folder of the solution's neighbours, with which their aliases start.
NEIGHBOURS = "neighbours"

# The judge knows these words, and gives no verdict.
MISSING_LIBRARY = "cannot find the library sortedcontainers; install it with `judge doctor --install`"
SORTED_NAMES = ("sortedcontainers", "SortedList", "SortedKeyList", "SortedDict", "SortedSet")

# These versions stop recursion that passes through C at a depth that no setting raises.
FIXED_C_DEPTH = (3, 12) <= sys.version_info < (3, 14)
C_DEPTH_ADVICE = (
    "; Python 3.12 and 3.13 allow little depth when recursion passes through a built-in,"
    " as in `max(f(x) for x in ...)`: use a plain loop, or another version of Python"
)

# macOS comes with Python 3.9, which lacks `pairwise`, `match`, `int | None` and more of what LeetCode's has.
IS_OLD = sys.version_info < (3, 10)
AGE_ADVICE = "\nThis is Python 3.9. If the code works on LeetCode, install Python 3.11 or later."


def describe_syntax(error: Exception, alias: str = ALIAS) -> dict[str, object]:
    """Gives the line, and a message that shows it."""
    if not isinstance(error, SyntaxError) or not error.lineno:
        reason = error if isinstance(error, (SyntaxError, ValueError)) else "the code nests too deeply"
        return {"line": None, "message": f"{alias}: {reason}"}
    message = f"{alias}:{error.lineno}: {type(error).__name__}: {error.msg}"
    if error.text and error.offset:
        message += f"\n{error.text.rstrip()}\n{'^'.rjust(error.offset)}"
    return {"line": error.lineno, "message": message + (AGE_ADVICE if IS_OLD else "")}


def describe(error: BaseException, failed_imports: list[str]) -> str:
    """Names the innermost line of the solution or its neighbours, and what went wrong there."""
    place, caller, depth, trace = "", "", 0, error.__traceback__
    while trace:
        file = trace.tb_frame.f_code.co_filename
        if file == ALIAS:
            place, caller = f"{ALIAS}:{trace.tb_lineno}: ", f"\ncalled from {ALIAS}:{trace.tb_lineno}"
        elif file.startswith(f"{NEIGHBOURS}/"):
            place = f"{file}:{trace.tb_lineno}: "
        depth, trace = depth + 1, trace.tb_next
    if isinstance(error, SystemExit):
        return f"{place}the solution ended without an answer (exit code {error.code or 0})"
    if isinstance(error, RecursionError):
        advice = C_DEPTH_ADVICE if FIXED_C_DEPTH and depth < sys.getrecursionlimit() // 4 else ""
        return f"{place}stack overflow: the recursion is too deep, or never ends (RecursionError){advice}"
    message = f"{place}{type(error).__name__}: {error}".removesuffix(": ")
    if place.startswith(NEIGHBOURS):
        message += caller
    if isinstance(error, (NameError, ImportError)):
        if any(name in str(error) for name in SORTED_NAMES) and "sortedcontainers" not in sys.modules:
            return MISSING_LIBRARY
        message += "".join(f"\n{failure}" for failure in failed_imports)
    if IS_OLD and isinstance(error, (NameError, ImportError, AttributeError, TypeError)):
        message += AGE_ADVICE
    return message
