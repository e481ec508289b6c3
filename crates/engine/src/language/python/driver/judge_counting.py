"""The worker that counts steps, for `profile`. An ordinary worker never imports it."""

from __future__ import annotations

import ast
import math
import os
import random
from typing import Any

import judge_meter as meter
import judge_rewrite as rewrite
import judge_solution as solution
from judge_calls import SolutionWorker
from judge_errors import ALIAS

# A file that takes more steps than this to load is building tables, and is loaded only once.
MOST_STEPS_TO_RELOAD = 2000
# Every case starts with these. A count such as 2n - 3, with no fixed cost, looks steeper than n at small sizes.
FIXED_STEPS = 5


class CountingWorker(SolutionWorker):
    def __init__(self, folder: str) -> None:
        super().__init__(folder)
        self.step_limit = int(os.environ["JUDGE_STEP_LIMIT"])
        self.statements = solution.compiled(rewrite.counting(ast.parse(self.text, ALIAS)))
        self.names = solution.surroundings(self.text, self.shapes.supplied)
        self.first_names = {**self.names, **rewrite.HOOKS}
        self.reloads = True

    def prepare(self) -> None:
        """Loads the solution afresh, so that nothing remembered from one case makes the next cheaper."""
        self.steps = FIXED_STEPS
        random.seed(0)
        if not self.reloads:
            return
        self.names.clear()
        self.names.update(self.first_names)
        self.failed_imports.clear()
        meter.steps = 0
        solution.run(self.statements, self.names, self.failed_imports, rewrite.counting)
        self.shapes.adapt_to(self.names)
        self.reloads = meter.steps <= MOST_STEPS_TO_RELOAD

    def timed(self, function: Any, arguments: list[Any]) -> Any:
        """Only steps within a call count. Building its arguments may run the file's own node classes."""
        meter.steps, meter.limit = self.steps, self.step_limit
        try:
            return super().timed(function, arguments)
        finally:
            self.steps, meter.limit = meter.steps, math.inf
