//! From the scores of a student's files for one problem to the score that counts.

use super::Grader;
use super::plan::Task;
use crate::judging::Verdict;
use crate::saved::SolutionResult;
use anyhow::{Context, Result};
use judge_model::problem::Problem;
use judge_model::support::text::shortened;

const MOST_NOTES_ON_LINKS: usize = 5;

impl Grader<'_> {
    /// The lowest of the results of a task's steps, with notes on what did not count. An error in any step spoils them all.
    pub(super) fn result_that_counts(
        &self,
        task: &Task,
        results: Vec<Result<SolutionResult>>,
    ) -> Result<SolutionResult> {
        let mut results: Vec<SolutionResult> = results.into_iter().collect::<Result<_>>()?;
        let mut notes = Vec::new();
        if self.assignment.is_some() && results.len() > 1 {
            notes.extend(remove_drafts(task.problem, &mut results));
            notes.extend(remove_earlier_uploads(task, &mut results));
        }
        let count = results.len();
        let listed = paths_of(&results);
        let mut result = lowest(results).context("a task has no result")?;
        if count > 1 {
            result.notes.push(format!("{count} files answer this problem, and the lowest score counts: {listed}."));
        }
        result.notes.extend(notes);
        for file in task.unopened.iter().take(MOST_NOTES_ON_LINKS) {
            result.notes.push(not_followed(&file.shown));
        }
        result.notes.extend_from_slice(&task.notes);
        if task.submission.is_link() {
            result.notes.push(not_followed(&task.submission.path.display().to_string()));
        }
        Ok(result)
    }
}

/// A student can run the examples, so handing in a file that fails them gains nothing. Gives a note on those files.
fn remove_drafts(problem: &Problem, results: &mut Vec<SolutionResult>) -> Option<String> {
    if results.iter().any(|result| passes_examples(problem, result)) {
        let drafts: Vec<_> = results.extract_if(.., |result| !passes_examples(problem, result)).collect();
        let note = format!("Another file passes the examples, so this does not count: {}.", paths_of(&drafts));
        return (!drafts.is_empty()).then_some(note);
    }
    results.sort_by(|a, b| {
        b.score.unwrap_or_default().total_cmp(&a.score.unwrap_or_default()).then(b.passed.cmp(&a.passed))
    });
    let others = results.split_off(1);
    Some(format!("No file passes the examples, so the best counts, and this does not: {}.", paths_of(&others)))
}

/// Only now is it known that a file with several problems' functions answers this one. Gives a note on what it replaces.
fn remove_earlier_uploads(task: &Task, results: &mut Vec<SolutionResult>) -> Option<String> {
    let attempt_of = |result: &SolutionResult| {
        let file = task.files.iter().find(|file| result.solution.as_ref() == Some(&file.shown));
        file.map(|file| file.attempt).unwrap_or_default()
    };
    if !results.iter().any(|result| attempt_of(result).is_resubmission) {
        return None;
    }
    let latest = results.iter().map(|result| attempt_of(result).order).max()?;
    let earlier: Vec<_> = results.extract_if(.., |result| attempt_of(result).order < latest).collect();
    (!earlier.is_empty()).then(|| format!("A later upload counts, and this does not: {}.", paths_of(&earlier)))
}

fn passes_examples(problem: &Problem, result: &SolutionResult) -> bool {
    let passes = |name: &str| result.cases.iter().any(|case| case.name == name && case.verdict == Verdict::Accepted);
    problem.examples().all(|example| passes(&example.name))
}

fn paths_of(results: &[SolutionResult]) -> String {
    let paths: Vec<&str> = results.iter().filter_map(|result| result.solution.as_deref()).collect();
    shortened(&paths.join(", "), 500)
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

    fn scored(verdict: Verdict, score: f64) -> SolutionResult {
        SolutionResult { score: Some(score), ..SolutionResult::unjudged("problem", verdict, 1) }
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
