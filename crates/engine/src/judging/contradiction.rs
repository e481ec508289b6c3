//! Holds written cases to the reference. Where the two disagree, the fault is the problem's and no solution's.

use super::{Judge, Referee, Suite, Verdict};
use anyhow::{Result, bail};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::shortened;
use std::ops::ControlFlow;
use std::sync::Arc;

const MOST_NAMES: usize = 5;

/// A case whose expected answer the reference does not give.
pub(super) struct Contradiction {
    name: String,
    message: String,
}

impl Judge {
    /// `full_suite`, for a verdict that is recorded or earns marks.
    pub fn confirmed_suite(&self, problem: &Arc<Problem>, seed: u64) -> Result<Suite> {
        let suite = self.full_suite(problem, seed)?;
        let contradictions = self.referee(problem).contradictions(&problem.cases)?;
        let Some(first) = contradictions.first() else { return Ok(suite) };

        let mut names: Vec<&str> = contradictions.iter().take(MOST_NAMES).map(|case| case.name.as_str()).collect();
        if contradictions.len() > MOST_NAMES {
            names.push("…");
        }
        // Only the first line may be shown to a student.
        bail!(
            "the reference of {} disagrees with the expected answer of case {}, which is the problem's fault; \
             mend the case or the reference\nfrom the reference on {}: {}",
            problem.id,
            shortened(&names.join(", ").replace('\n', " "), 300),
            first.name,
            first.message
        )
    }
}

impl Referee<'_> {
    /// A reference that cannot be built, or that gives no answer, contradicts nothing.
    pub(super) fn contradictions(&mut self, cases: &[Case]) -> Result<Vec<Contradiction>> {
        let cases: Vec<&Case> = cases.iter().filter(|case| !case.expected.is_empty()).collect();
        if self.problem.is_as_shipped || cases.is_empty() {
            return Ok(Vec::new());
        }
        let Ok(mut reference) = self.build_reference() else { return Ok(Vec::new()) };
        let path = reference.path.clone();
        let inputs: Vec<&str> = cases.iter().map(|case| &*case.input).collect();
        let mut found = Vec::new();
        reference.run(&inputs, |index, reply| {
            let outcome = self.verdict_on(cases[index], reply, &path)?;
            if outcome.verdict == Verdict::WrongAnswer && !self.may_be_right_too(&outcome) {
                found.push(Contradiction { name: outcome.name, message: outcome.message.unwrap_or_default() });
            }
            Ok(if outcome.verdict == Verdict::TimeLimit { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
        })?;
        Ok(found)
    }
}
