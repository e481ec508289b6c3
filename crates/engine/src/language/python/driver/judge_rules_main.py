"""Starts the worker of a rules file, or with the argument `check`, only looks for mistakes in that file."""

import os
import sys

FOLDER = os.path.dirname(__file__)
sys.path.insert(0, FOLDER)

import judge_serve  # noqa: E402
from judge_rules import RulesWorker  # noqa: E402

if sys.argv[1:] == ["check"]:
    import judge_rules_lint

    judge_serve.check(FOLDER)
    judge_rules_lint.check(FOLDER)
else:
    judge_serve.start(FOLDER, RulesWorker)
