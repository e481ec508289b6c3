//! Proves a problem sound: legal cases, right solutions accepted, known mistakes caught.

use super::extremes::unreached;
use super::{Judge, Outcome, Policy, StressPlan, Suite, Verdict};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::Problem;
use judge_model::problem::file::Size;
use judge_model::support::text::{duration, shortened};
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

/// A right solution should be this many times faster than the limit.
const TIME_MARGIN: u32 = 5;
const RANDOM_INPUTS: StressPlan =
    StressPlan { seed: 1, count: 2000, time: Duration::from_secs(3), small_only: false, jobs: 1 };
const UNTIL_FAILURE: Policy = Policy { timeouts: 1, fail_fast: true, isolate_hidden: false };

#[derive(Clone, Copy, PartialEq)]
pub enum Depth {
    /// Without the known mistakes and the random inputs.
    Quick,
    Full,
}

pub enum Finding {
    /// Fails the check.
    Weakness(String),
    Warning(String),
}

#[derive(Default)]
pub struct Soundness {
    pub cases: usize,
    pub solutions: usize,
    pub mistakes: usize,
    pub findings: Vec<Finding>,
}

/// The text after `marker` in a comment among a file's first lines.
fn marked<'a>(solution: &'a Solution, marker: &str) -> Option<&'a str> {
    let comments =
        solution.source.text.lines().take(3).filter_map(|line| line.strip_prefix("//").or(line.strip_prefix('#')));
    comments
        .filter_map(|comment| comment.trim().strip_prefix(marker))
        .find(|rest| !rest.starts_with(char::is_alphabetic) || marker.ends_with(':'))
}

pub(super) fn is_slow(solution: &Solution) -> bool {
    marked(solution, "slow").is_some()
}

/// The right solutions that come with a problem, the reference first.
pub(super) fn right_solutions(problem: &Arc<Problem>) -> Result<Vec<Solution>> {
    let mut solutions = Vec::from_iter(problem.reference.as_ref().map(|_| Solution::reference(problem)).transpose()?);
    let reference = solutions.first().map(|reference| reference.source.path.clone());
    solutions.extend(
        Solution::shipped(problem, &problem.origin, "")?
            .into_iter()
            .filter(|other| Some(&other.source.path) != reference.as_ref()),
    );
    Ok(solutions)
}

impl Suite {
    /// What a solution marked `// slow` must still pass.
    pub(super) fn small(&self) -> Self {
        let cases = self.cases.iter().filter(|case| !case.hidden || case.generated == Some(Size::Small));
        Self { cases: cases.cloned().collect(), reference: None }
    }
}

fn how_it_failed(outcome: &Outcome) -> String {
    let failed = outcome.cases.iter().find_map(|case| Some((case, case.failure.as_ref()?)));
    match failed {
        Some((case, failure)) => {
            let message = case.message.as_deref().unwrap_or_default();
            format!("{} on case {}: {message}\ninput {}", outcome.verdict, case.name, shortened(&failure.input, 300))
        }
        None => format!("{}\n{}", outcome.verdict, outcome.message.as_deref().unwrap_or_default()).trim_end().into(),
    }
}

impl Judge {
    pub fn check(&self, problem: &Arc<Problem>, depth: Depth) -> Result<Soundness> {
        let (mut found, mut referee) = (Soundness::default(), self.referee(problem));
        referee.rules.prepare()?;
        for case in &problem.cases {
            let illegal = referee.violation(&case.input)?;
            found
                .findings
                .extend(illegal.map(|why| Finding::Weakness(format!("case {} is illegal: {why}", case.name))));
        }
        if !found.findings.is_empty() {
            return Ok(found);
        }
        let suite = self.full_suite(problem, 0)?;
        found.cases = suite.cases.len();
        if !problem.generated.is_empty() {
            let inputs = suite.cases.iter().filter_map(|case| problem.signature.parse_input(&case.input).ok());
            found.findings.extend(unreached(&problem.constraints, inputs).into_iter().map(Finding::Weakness));
            found.findings.extend(monotony(&suite).map(Finding::Warning));
        }
        let solutions = right_solutions(problem)?;
        if solutions.is_empty() {
            found.findings.push(Finding::Warning(
                "there is no solution to check the expected answers with; add a `reference`".into(),
            ));
        }
        for (index, solution) in solutions.iter().enumerate() {
            let at_random =
                depth == Depth::Full && index > 0 && problem.constraints.declared && problem.reference.is_some();
            found.findings.extend(self.check_right(solution, &suite, at_random)?);
        }
        found.solutions = solutions.len();
        for mistake in
            if depth == Depth::Full { Solution::shipped(problem, &problem.origin, "/wrong")? } else { Vec::new() }
        {
            found.findings.extend(self.check_wrong(&mistake, &suite)?);
            found.mistakes += 1;
        }
        Ok(found)
    }

    fn check_right(&self, solution: &Solution, suite: &Suite, at_random: bool) -> Result<Option<Finding>> {
        let (path, slow) = (&solution.source.path, is_slow(solution));
        let outcome = self.evaluate(solution, &if slow { suite.small() } else { suite.clone() }, UNTIL_FAILURE)?;
        if outcome.verdict != Verdict::Accepted {
            return Ok(Some(Finding::Weakness(format!(
                "{path} should be accepted, and gets {}",
                how_it_failed(&outcome)
            ))));
        }
        if at_random {
            let stressed = self.stress(solution, StressPlan { small_only: slow, ..RANDOM_INPUTS }, &|_| {})?.outcome;
            if stressed.verdict != Verdict::Accepted {
                return Ok(Some(Finding::Weakness(format!(
                    "{path} disagrees with the reference: {}",
                    how_it_failed(&stressed)
                ))));
            }
        }
        let factor = self.program(solution)?.map_or(1.0, |program| program.time_factor);
        let (slowest, limit) = (outcome.worst_usage().time, self.budget(&solution.problem).time.mul_f64(factor));
        let warning = || {
            format!(
                "{path} takes {} of the {} allowed, a margin below {TIME_MARGIN}×",
                duration(slowest),
                duration(limit)
            )
        };
        Ok((slowest * TIME_MARGIN > limit).then(warning).map(Finding::Warning))
    }

    fn check_wrong(&self, mistake: &Solution, suite: &Suite) -> Result<Option<Finding>> {
        let path = &mistake.source.path;
        let declared = marked(mistake, "expect:").and_then(|rest| rest.split_whitespace().next());
        let Some(declared) = declared
            .and_then(|word| serde_json::from_value::<Verdict>(word.into()).ok())
            .filter(|verdict| *verdict != Verdict::Accepted)
        else {
            return Ok(Some(Finding::Weakness(format!(
                "{path} declares no verdict; start it with a comment such as `// expect: wrong-answer`"
            ))));
        };
        let outcome = self.evaluate(mistake, suite, UNTIL_FAILURE)?;
        Ok(match outcome.verdict {
            Verdict::Accepted => Some(Finding::Weakness(format!(
                "{path} is a known mistake, and passes every case; `judge stress {path} --save` looks for one"
            ))),
            verdict if verdict != declared => {
                Some(Finding::Weakness(format!("{path} should get {declared}, and gets {}", how_it_failed(&outcome))))
            }
            _ if outcome.cases[0].failure.is_some() => Some(Finding::Warning(format!(
                "{path} fails the first case already, so it says little about the others"
            ))),
            _ => None,
        })
    }
}

/// Generated inputs that nearly all have one answer test little.
fn monotony(suite: &Suite) -> Option<String> {
    let answers: Vec<&str> = suite
        .cases
        .iter()
        .filter(|case| case.generated.is_some())
        .filter_map(|case| Some(&**case.expected.first()?))
        .collect();
    let mut counts: HashMap<&str, usize> = HashMap::new();
    answers.iter().for_each(|answer| *counts.entry(answer).or_default() += 1);
    let (answer, count) = counts.into_iter().find(|(_, count)| answers.len() >= 20 && count * 5 > answers.len() * 4)?;
    Some(format!(
        "{count} of {} generated cases have the answer {}; vary them with `generate` in the rules file",
        answers.len(),
        shortened(answer, 40)
    ))
}
