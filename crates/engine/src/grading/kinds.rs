//! Sorts a problem's cases into examples, edge, small and large, and tells a slow solution from a wrong one.

use crate::course::CaseKind;
use crate::judging::{CaseOutcome, Suite, Verdict};
use judge_model::problem::file::Size;
use judge_model::problem::{Case, Problem};

/// One in this many of the sweep's inputs is tiny.
const TINY_ONE_IN: usize = 10;

pub struct SortedCases {
    /// The sweep comes first among the small ones.
    pub cases: Vec<(CaseKind, Case)>,
    pub tiny: Option<Tiny>,
}

/// The sweep's smallest inputs, which even a search of every possibility answers in time.
pub struct Tiny {
    sweep_name: String,
    largest_size: u64,
}

pub fn sort_cases(problem: &Problem, suite: &Suite) -> SortedCases {
    let mut cases = suite.cases.clone();
    cases.sort_by_key(|case| !case.is_sweep());
    let mut tiny = None;
    if let Some(sweep) = cases.first_mut().filter(|case| case.is_sweep()) {
        // It ends at its first failure, so a solution that fails beyond the tiny inputs has passed them all.
        let mut members = sweep.members.to_vec();
        members.sort_by_cached_key(|member| size_of(&member.input));
        let largest_size = size_of(&members[members.len() / TINY_ONE_IN].input);
        let first_beyond = members.partition_point(|member| size_of(&member.input) <= largest_size);
        // Climbing on, a slow solution would spend minutes just within its limit before it broke it.
        members[first_beyond..].reverse();
        tiny = Some(Tiny { sweep_name: sweep.name.clone(), largest_size });
        sweep.members = members.into();
    }

    // Where the largest input is one number below 50, say, the problem has only small recipes.
    let has_large = cases.iter().any(|case| matches!(case.generated, Some(Size::Medium | Size::Largest)));
    let is_beyond_tiny = |case: &Case| tiny.as_ref().is_some_and(|tiny| !tiny.holds(&case.input));
    let kind_of = |case: &Case| match case.generated {
        None if problem.examples().any(|example| example.name == case.name) => CaseKind::Examples,
        None => CaseKind::Edge,
        Some(Size::Small) if has_large || case.is_sweep() || !is_beyond_tiny(case) => CaseKind::Small,
        Some(_) => CaseKind::Large,
    };
    SortedCases { cases: cases.into_iter().map(|case| (kind_of(&case), case)).collect(), tiny }
}

impl Tiny {
    fn holds(&self, input: &str) -> bool {
        size_of(input) <= self.largest_size
    }

    /// Whether a solution is right on every tiny input, and fails only by running out of time on others.
    /// An edge case may be a short input that takes a plain solution for ever, so its kind cannot tell.
    pub fn shows_only_slowness(&self, cases: &[CaseOutcome]) -> bool {
        let is_slowness = |case: &CaseOutcome| {
            case.verdict == Verdict::TimeLimit
                && case.failure.as_ref().is_some_and(|failure| !self.holds(&failure.input))
        };
        let has_met_sweep = cases.iter().any(|case| case.name == self.sweep_name && case.verdict != Verdict::Skipped);
        let mut failed = cases.iter().filter(|case| case.verdict.is_rejection()).peekable();
        has_met_sweep && failed.peek().is_some() && failed.all(is_slowness)
    }
}

/// A solution may take long on a long input, or on a great number in a short one.
fn size_of(input: &str) -> u64 {
    let numbers = input.split(|letter: char| !letter.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let greatest = numbers.map(|digits| digits.parse().unwrap_or(u64::MAX)).max().unwrap_or(0);
    greatest.saturating_add(input.len() as u64)
}
