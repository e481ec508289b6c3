//! The solutions that come with a problem, and what the comments at their top declare.

use super::{Suite, Verdict};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::file::Size;
use judge_model::problem::{Case, Problem};
use std::sync::Arc;

/// The reference comes first.
pub fn right_solutions(problem: &Arc<Problem>) -> Result<Vec<Solution>> {
    if problem.reference.is_none() {
        return Solution::shipped(problem, &problem.origin, "");
    }
    let reference = Solution::reference(problem)?;
    let mut solutions = Solution::shipped(problem, &problem.origin, "")?;
    solutions.retain(|other| other.source.path != reference.source.path);
    solutions.insert(0, reference);
    Ok(solutions)
}

pub fn known_mistakes(problem: &Arc<Problem>) -> Result<Vec<Solution>> {
    Solution::shipped(problem, &problem.origin, "/wrong")
}

/// The cases that a right solution must pass: all of them, unless it is slow.
pub fn suite_for(solution: &Solution, whole: &Suite) -> Suite {
    if !is_slow(solution) {
        return whole.clone();
    }
    let is_small = |case: &&Case| !case.hidden || (case.generated == Some(Size::Small) && !case.is_sweep());
    Suite { cases: whole.cases.iter().filter(is_small).cloned().collect(), ..Suite::default() }
}

/// Whether it is marked `// slow`.
pub fn is_slow(solution: &Solution) -> bool {
    let ends_the_word = |rest: &str| !rest.starts_with(char::is_alphabetic);
    opening_comments(solution).any(|comment| comment.strip_prefix("slow").is_some_and(ends_the_word))
}

/// The verdict in a comment such as `// expect: wrong-answer`.
pub fn declared_verdict(solution: &Solution) -> Option<Verdict> {
    let rest = opening_comments(solution).find_map(|comment| comment.strip_prefix("expect:"))?;
    let word = rest.split_whitespace().next()?;
    serde_json::from_value(word.into()).ok()
}

/// The text of the comments among a file's first lines.
fn opening_comments(solution: &Solution) -> impl Iterator<Item = &str> {
    let first_lines = solution.source.text.lines().take(3);
    first_lines.filter_map(|line| line.strip_prefix("//").or(line.strip_prefix('#'))).map(str::trim)
}
