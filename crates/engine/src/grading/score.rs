//! From one file to its score, and from a task's files to the score that counts.

use super::Grader;
use super::plan::Task;
use crate::judging::{CaseOutcome, Outcome, Policy, Suite, Verdict};
use crate::saved::{FULL_SCORE, SolutionResult};
use crate::workspace::contents::SubmittedFile;
use crate::workspace::{Folders, Solution};
use anyhow::{Context, Result};
use judge_model::problem::Source;
use judge_model::support::text::shortened;

/// A solution is abandoned after this many timeouts.
const MOST_TIMEOUTS: usize = 3;
const MOST_NOTES_ON_LINKS: usize = 5;

impl Grader<'_> {
    /// An error is never the submission's fault.
    pub(super) fn score(&self, task: &Task, file: Option<&SubmittedFile>, suite: &Suite) -> Result<SolutionResult> {
        let mut result = match file {
            Some(file) => self.score_file(task, file, suite)?,
            None => zero(task, Verdict::Missing, suite),
        };
        result.submission = Some(task.submission.name.clone());
        result.max_score = Some(FULL_SCORE);
        Ok(result)
    }

    fn score_file(&self, task: &Task, file: &SubmittedFile, suite: &Suite) -> Result<SolutionResult> {
        match Source::read(&file.path) {
            Ok(source) => {
                let mut solution = Solution::new(task.problem, source)?;
                // What lies beside a submission that is a single file is other students' work.
                if task.submission.path.is_dir() {
                    let closed = task.belongings.closed_to(task.submission, &file.path);
                    solution = solution.with_neighbours(&file.path, &mut Folders::without(closed));
                }
                self.score_solution(&solution, suite)
            }
            Err(error) => Ok(SolutionResult {
                solution: Some(file.shown()),
                message: Some(format!("{error:#}")),
                ..zero(task, Verdict::CompileError, suite)
            }),
        }
    }

    fn score_solution(&self, solution: &Solution, suite: &Suite) -> Result<SolutionResult> {
        let policy = Policy { timeouts: MOST_TIMEOUTS, isolate_hidden: true, ..Policy::default() };
        let mut outcome = self.judge.evaluate(solution, suite, policy)?;
        let mut score = weighted_score(&outcome.cases);
        // A partly right solution is measured too, or failing one case on purpose would escape the goal.
        if self.require_goal && score > 0.0 && self.misses_goal(solution, &mut outcome)? {
            score = 0.0;
        }
        let skipped = outcome.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count();
        if skipped > 0 && outcome.verdict != Verdict::CompileError {
            outcome.notes.push(format!(
                "It was abandoned for breaking its limits again and again, with {skipped} of its cases left."
            ));
        }
        self.conceal(&mut outcome);
        Ok(SolutionResult { score: Some(score), ..SolutionResult::from(&outcome) })
    }

    /// Only a clear miss counts. It turns an accepted solution's verdict into the limit that it is nearest to.
    fn misses_goal(&self, solution: &Solution, outcome: &mut Outcome) -> Result<bool> {
        let goal = &solution.problem.goal;
        if goal.time.is_none() && goal.space.is_none() {
            return Ok(false);
        }
        let (profile, notes) = self.judge.growth(solution, false)?;
        outcome.notes.extend(notes);
        let missed = profile.meets_goal == Some(false);
        if missed {
            outcome.notes.push("A solution that misses the goal scores 0.".into());
        }
        if missed && outcome.verdict == Verdict::Accepted {
            let is_too_slow = goal.time.zip(profile.time.class).is_some_and(|(allowed, measured)| measured > allowed);
            outcome.verdict = if is_too_slow { Verdict::TimeLimit } else { Verdict::MemoryLimit };
            outcome.message = Some("its answers are right, but it misses the required complexity goal".into());
        }
        outcome.profile = Some(profile);
        Ok(missed)
    }
}

/// The result of a solution that could run no case.
fn zero(task: &Task, verdict: Verdict, suite: &Suite) -> SolutionResult {
    SolutionResult { score: Some(0.0), ..SolutionResult::unjudged(&task.problem.id, verdict, suite.cases.len()) }
}

fn weighted_score(cases: &[CaseOutcome]) -> f64 {
    let mut total = 0.0;
    let mut passed = 0.0;
    for case in cases {
        total += case.weight;
        if case.verdict == Verdict::Accepted {
            passed += case.weight;
        }
    }
    // Multiplying and dividing by one total need not give exactly 100.
    if passed == total { FULL_SCORE } else { FULL_SCORE * passed / total }
}

/// The lowest of the results of a task's steps, with notes on what did not count. An error in any step spoils them all.
pub(super) fn result_that_counts(task: &Task, results: Vec<Result<SolutionResult>>) -> Result<SolutionResult> {
    let results = results.into_iter().collect::<Result<_>>()?;
    let mut result = lowest(results).context("a task has no result")?;
    if task.files.len() > 1 {
        let paths: Vec<String> = task.files.iter().map(|file| file.shown()).collect();
        let listed = shortened(&paths.join(", "), 500);
        result.notes.push(format!("{} files answer this problem, and the lowest score counts: {listed}.", paths.len()));
    }
    for file in task.unopened.iter().take(MOST_NOTES_ON_LINKS) {
        result.notes.push(not_followed(&file.shown()));
    }
    result.notes.extend_from_slice(&task.notes);
    if task.submission.is_link() {
        result.notes.push(not_followed(&task.submission.path.display().to_string()));
    }
    Ok(result)
}

/// Of equal scores, one that was not accepted is the lower. The first wins a tie.
fn lowest(results: Vec<SolutionResult>) -> Option<SolutionResult> {
    let rank = |result: &SolutionResult| (result.score.unwrap_or_default(), result.verdict == Verdict::Accepted);
    results.into_iter().reduce(|lowest, next| if rank(&next) < rank(&lowest) { next } else { lowest })
}

fn not_followed(path: &str) -> String {
    format!("{path} is a link or a special file, and is not followed.")
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_model::problem::Case;

    fn case(verdict: Verdict, weight: f64) -> CaseOutcome {
        CaseOutcome { verdict, weight, ..CaseOutcome::skipped(&Case::unanswered("case", "[]")) }
    }

    fn scored(verdict: Verdict, score: f64) -> SolutionResult {
        SolutionResult { score: Some(score), ..SolutionResult::unjudged("problem", verdict, 1) }
    }

    #[test]
    fn a_score_is_the_share_of_the_weight_that_passed() {
        let cases = [case(Verdict::Accepted, 6.0), case(Verdict::WrongAnswer, 1.0), case(Verdict::Skipped, 1.0)];
        assert_eq!(weighted_score(&cases), 75.0);
    }

    #[test]
    fn passing_every_case_scores_exactly_100_whatever_the_weights() {
        for hundredths in 1..100 {
            assert_eq!(weighted_score(&[case(Verdict::Accepted, f64::from(hundredths) / 100.0)]), 100.0);
        }
    }

    #[test]
    fn passing_no_case_scores_a_zero_with_no_minus_sign() {
        assert_eq!(weighted_score(&[case(Verdict::WrongAnswer, 1.0)]).to_string(), "0");
    }

    #[test]
    fn the_lowest_score_counts_and_a_failure_breaks_a_tie() {
        let verdict_of_lowest = |results| lowest(results).unwrap().verdict;
        let unequal = vec![scored(Verdict::WrongAnswer, 60.0), scored(Verdict::TimeLimit, 40.0)];
        assert_eq!(verdict_of_lowest(unequal), Verdict::TimeLimit);
        let equal = vec![scored(Verdict::Accepted, 100.0), scored(Verdict::WrongAnswer, 100.0)];
        assert_eq!(verdict_of_lowest(equal), Verdict::WrongAnswer);
    }
}
