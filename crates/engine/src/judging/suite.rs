//! The cases that a command judges on, each with its expected answer.

use super::{Judge, Referee, Usage};
use anyhow::{Result, ensure};
use judge_model::problem::{Case, Problem};
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The reference's worst case.
    pub reference: Option<Usage>,
    /// A generated input that was left out because the reference failed on it.
    pub unanswered: Option<Arc<str>>,
}

impl Judge {
    /// These cases, with the reference's answers where they have none.
    pub fn suite_of(&self, problem: &Arc<Problem>, mut cases: Vec<Case>) -> Result<Suite> {
        ensure_any(problem, &cases)?;
        self.referee(problem).complete(&mut cases)?;
        Ok(Suite { cases, ..Suite::default() })
    }

    /// Every written case, then the generated ones. Another `seed` gives other generated cases.
    pub fn full_suite(&self, problem: &Arc<Problem>, seed: u64) -> Result<Suite> {
        let mut suite = Suite { cases: problem.cases.clone(), ..Suite::default() };
        let mut referee = self.referee(problem);
        if !problem.generated.is_empty() {
            let mut generated = self.generated_suite(&mut referee, seed)?;
            rename_clashes(&mut generated.cases, &problem.cases);
            suite.cases.extend(generated.cases);
            suite.reference = generated.reference;
            suite.unanswered = generated.unanswered;
        } else if problem.reference.is_some() {
            // Only the figures are wanted here, so a reference that cannot give them stops nothing.
            suite.reference = worst_usage_of_reference(&mut referee, &problem.cases).ok();
        }
        ensure_any(problem, &suite.cases)?;
        let has_weight = suite.cases.iter().any(|case| case.weight > 0.0);
        ensure!(has_weight, "{}: every case has weight 0; give one a weight", problem.path);
        // A generated case that has no answer by now is one that the reference is too slow for.
        referee.complete(&mut suite.cases[..problem.cases.len()])?;
        Ok(suite)
    }
}

fn ensure_any(problem: &Problem, cases: &[Case]) -> Result<()> {
    ensure!(!cases.is_empty(), "{} has no case to judge on; add one with `judge add {}`", problem.path, problem.id);
    Ok(())
}

/// A written case may have any name, even that of a generated one.
fn rename_clashes(generated: &mut [Case], written: &[Case]) {
    let taken: HashSet<&str> = written.iter().map(|case| case.name.as_str()).collect();
    for case in generated {
        if taken.contains(case.name.as_str()) {
            case.name.push('\'');
        }
    }
}

fn worst_usage_of_reference(referee: &mut Referee, cases: &[Case]) -> Result<Usage> {
    let inputs: Vec<&str> = cases.iter().map(|case| &*case.input).collect();
    let answers = referee.answers(&inputs)?;
    Ok(Usage::worst(answers.into_iter().map(|(_, usage)| usage)))
}
