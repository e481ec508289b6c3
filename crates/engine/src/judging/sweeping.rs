//! Takes a solution through the sweep, whose many inputs give one outcome.

use super::runner::Runner;
use super::{CaseOutcome, Failure, Referee, Usage, Verdict};
use anyhow::Result;
use judge_model::problem::Case;
use judge_model::support::text::duration;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

/// Each input has the whole time limit, so without an end to the sweep a solution could hold the judge for hours.
const LIMITS_IN_ALL: u32 = 150;
/// The sweep is timed by the wall clock, so a short limit still leaves room for a busy machine.
const LEAST_IN_ALL: Duration = Duration::from_secs(60);

impl Referee<'_> {
    /// The outcome is that of the first input to fail. Its usage is the worst of any.
    pub(super) fn run_sweep(&mut self, runner: &mut Runner, sweep: &Case) -> Result<CaseOutcome> {
        let mut spent = Duration::ZERO;
        let verdict = if sweep.expected.is_empty() { Verdict::Unchecked } else { Verdict::Accepted };
        let mut outcome = CaseOutcome { verdict, ..CaseOutcome::skipped(sweep) };
        self.run_members(runner, &sweep.members, &mut spent, &mut outcome)?;
        if outcome.verdict == Verdict::Accepted {
            let with_markers = self.cases_with_markers(&runner.source.whole_text(), sweep)?;
            self.run_members(runner, &with_markers, &mut spent, &mut outcome)?;
        }
        Ok(outcome)
    }

    fn run_members(
        &mut self,
        runner: &mut Runner,
        members: &[Case],
        spent: &mut Duration,
        outcome: &mut CaseOutcome,
    ) -> Result<()> {
        let path = runner.path.clone();
        let allowance = (runner.time_limit() * LIMITS_IN_ALL).max(LEAST_IN_ALL);
        let inputs: Vec<&str> = members.iter().map(|member| &*member.input).collect();
        // An input that seems to take longer has waited for a judge that was stopped.
        let longest_input = runner.time_limit() * 2 + Duration::from_secs(1);
        let mut last_reply = Instant::now();
        runner.run(&inputs, |index, reply| {
            let since_last = std::mem::replace(&mut last_reply, Instant::now()).elapsed();
            *spent += since_last.min(longest_input);
            let mut member = self.verdict_on(&members[index], reply, &path)?;
            if member.failure.is_none() && *spent > allowance {
                let message = format!("over the limit of {} for all of the sweep's small inputs", duration(allowance));
                member = member.failed(Verdict::TimeLimit, message, Failure::of(&members[index]));
            }
            outcome.usage = Usage::worst([outcome.usage, member.usage]);
            outcome.habit = outcome.habit.or(member.habit);
            let CaseOutcome { verdict, output, message, line, failure: Some(failure), .. } = member else {
                return Ok(ControlFlow::Continue(()));
            };
            *outcome = CaseOutcome { verdict, output, message, line, failure: Some(failure), ..outcome.clone() };
            Ok(ControlFlow::Break(()))
        })
    }
}
