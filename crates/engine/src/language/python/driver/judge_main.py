"""Starts a worker, or with the argument `check`, only parses the solution.

The rest of the driver is imported, so that checking leaves it compiled.
"""

import os
import sys

FOLDER = os.path.dirname(__file__)
sys.path.insert(0, FOLDER)

import judge_serve  # noqa: E402
from judge_calls import SolutionWorker  # noqa: E402

if sys.argv[1:] == ["check"]:
    judge_serve.check(FOLDER)
elif "JUDGE_STEP_LIMIT" in os.environ:
    from judge_counting import CountingWorker

    judge_serve.start(FOLDER, CountingWorker)
else:
    judge_serve.start(FOLDER, SolutionWorker)
