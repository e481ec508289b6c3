//! A quick verdict on an edit, from a build that is not optimised.
//!
//! Optimising is most of a build, and a few small cases do not repay it. The draft's outcome stands only if the judged
//! build must give the same. In any other case it is thrown away.

use super::{CaseOutcome, Judge, Outcome, Policy, Suite, Verdict};
use crate::language::{Built, CompileError, Mode};
use crate::process::{Budget, Program};
use crate::workspace::Solution;
use anyhow::Result;
use std::time::Duration;

/// On more input than this, slow code costs more time than the quick build saves.
const MOST_INPUT_BYTES: usize = 32 << 10;
/// The same for one case. It is also far within any time limit, so that no verdict rests on a draft's speed.
const MOST_TIME: Duration = Duration::from_millis(10);
const LEAST_TIME_LIMIT: Duration = Duration::from_millis(100);

impl Judge {
    /// As `program`, but a draft where the language has one and the problem's visible cases are small.
    pub fn draft_or_program(&self, solution: &Solution) -> Result<Result<Program, CompileError>> {
        let problem = &solution.problem;
        let input_bytes: usize = problem.visible_cases().map(|case| case.input.len()).sum();
        if input_bytes <= MOST_INPUT_BYTES && self.budget(problem).time >= LEAST_TIME_LIMIT {
            match self.build(solution, Mode::Draft)? {
                Built::Ready(program) => return Ok(Ok(Program { is_draft: true, ..program })),
                Built::Failed(error) if !error.may_be_machines => return Ok(Err(error)),
                _ => {}
            }
        }
        self.program(solution)
    }

    /// None if the judged build must decide.
    pub fn evaluate_draft(&self, solution: &Solution, draft: &Program, suite: &Suite) -> Result<Option<Outcome>> {
        let budget = Budget { time: MOST_TIME, ..self.budget(&solution.problem) };
        let mut runner = self.runner(solution, draft, budget)?;
        let cases = self.referee(&solution.problem).run_cases(&mut runner, &suite.cases, Policy::default(), &|_| {})?;
        if !cases.iter().all(is_the_same_optimised) {
            return Ok(None);
        }
        Ok(Some(self.outcome_of(solution, suite, cases)?))
    }
}

/// An answer or a panic is the same in any build. What a case takes of time, memory or stack is not.
fn is_the_same_optimised(case: &CaseOutcome) -> bool {
    match case.verdict {
        Verdict::RuntimeError => case.message.as_deref().is_some_and(|message| message.contains("panicked at ")),
        verdict => verdict.has_answer(),
    }
}
