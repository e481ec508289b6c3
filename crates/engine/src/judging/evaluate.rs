//! Takes one solution through a suite.

use super::runner::Runner;
use super::{CaseOutcome, Judge, Outcome, Policy, Referee, Suite, Verdict};
use crate::language::CompileError;
use crate::process::Program;
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::Case;
use std::ops::ControlFlow;

impl Judge {
    /// A failed solution is an `Outcome`; an error is the problem's fault, or the machine's.
    pub fn evaluate(&self, solution: &Solution, suite: &Suite, policy: Policy) -> Result<Outcome> {
        self.evaluate_built(solution, self.program(solution)?, suite, policy)
    }

    /// The same, with what `program` has given already.
    pub fn evaluate_built(
        &self,
        solution: &Solution,
        built: Result<Program, CompileError>,
        suite: &Suite,
        policy: Policy,
    ) -> Result<Outcome> {
        let program = match built {
            Ok(program) => program,
            Err(error) => {
                return Ok(
                    Outcome::new(solution, suite.cases.iter().map(CaseOutcome::skipped).collect()).not_compiled(error)
                );
            }
        };
        let mut runner = self.runner(solution, &program, self.budget(&solution.problem));
        let cases = run_cases(&mut runner, &mut self.referee(&solution.problem), solution, &suite.cases, policy)?;
        Ok(Outcome { reference: suite.reference, ..Outcome::new(solution, cases) })
    }
}

pub(super) fn run_cases(
    runner: &mut Runner,
    referee: &mut Referee,
    solution: &Solution,
    cases: &[Case],
    policy: Policy,
) -> Result<Vec<CaseOutcome>> {
    let mut outcomes: Vec<CaseOutcome> = cases.iter().map(CaseOutcome::skipped).collect();
    let (first, second): (Vec<usize>, Vec<usize>) =
        (0..cases.len()).partition(|&index| !(policy.isolate_hidden && cases[index].hidden));
    let (mut timeouts, mut floods, mut stopped) = (0, 0usize, false);
    for batch in [first, second] {
        if stopped || batch.is_empty() {
            continue;
        }
        if policy.isolate_hidden {
            runner.restart();
        }
        runner.run(&Vec::from_iter(batch.iter().map(|&index| &*cases[index].input)), |place, reply| {
            let outcome = referee.verdict_on(&cases[batch[place]], reply, &solution.source.path)?;
            timeouts += usize::from(outcome.verdict == Verdict::TimeLimit);
            // A flood can take as long as a timeout, so a few of them end the run too.
            floods += usize::from(outcome.verdict == Verdict::OutputLimit);
            stopped = timeouts.max(floods.saturating_sub(2)) >= policy.timeouts
                || (policy.fail_fast && outcome.failure.is_some());
            outcomes[batch[place]] = outcome;
            Ok(if stopped { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
    }
    Ok(outcomes)
}
