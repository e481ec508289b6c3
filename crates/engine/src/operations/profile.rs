//! Profiling, of one solution after another.

use super::{Event, Operation, Targets};
use crate::judging::Outcome;
use crate::workspace::Solution;
use anyhow::Result;

impl Operation<'_> {
    pub(super) fn profile(&self, targets: &Targets) -> Result<()> {
        let solutions = self.select(targets);
        for (index, solution) in solutions.iter().enumerate() {
            self.check_not_cancelled()?;
            match self.profile_one(solution) {
                Ok(outcome) => self.send(Event::Judged { outcomes: vec![outcome] }),
                Err(error) => self.send_error(error),
            }
            self.send(Event::Advanced { done: index + 1, total: solutions.len() });
        }
        Ok(())
    }

    fn profile_one(&self, solution: &Solution) -> Result<Outcome> {
        let problem = &solution.problem;
        let suite = self.judge.suite_of(problem, problem.visible_cases().cloned().collect())?;
        let mut outcome = self.judge.profile(solution, &suite)?;
        self.judge.weigh_doubts(solution, &suite, &mut outcome);
        Ok(outcome)
    }
}
