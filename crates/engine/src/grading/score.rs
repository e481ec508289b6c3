//! From one file to its score.

use super::Grader;
use super::plan::Task;
use crate::judging::{CaseOutcome, Outcome, Policy, Suite, Verdict};
use crate::saved::{FULL_SCORE, SolutionResult};
use crate::workspace::Solution;
use crate::workspace::submission::SubmittedFile;
use anyhow::Result;
use judge_model::problem::Source;
use judge_model::support::text::shortened;

const TIMEOUTS: usize = 3;

impl Grader<'_> {
    /// An error is never the submission's fault.
    pub(super) fn score(&self, task: &Task, file: Option<&SubmittedFile>, suite: &Suite) -> Result<SolutionResult> {
        let unjudged = |verdict| SolutionResult::unjudged(&task.problem.id, verdict, suite.cases.len());
        let result = match file.map(|file| (file, Source::read(&file.path))) {
            None => unjudged(Verdict::Missing),
            Some((file, Err(why))) => SolutionResult {
                solution: Some(file.shown()),
                message: Some(format!("{why:#}")),
                ..unjudged(Verdict::CompileError)
            },
            Some((_, Ok(source))) => self.judged(&Solution::new(task.problem, source)?, suite)?,
        };
        let (submission, score) = (Some(task.submission.name.clone()), result.score.or(Some(0.0)));
        Ok(SolutionResult { submission, score, max_score: Some(FULL_SCORE), ..result })
    }

    fn judged(&self, solution: &Solution, suite: &Suite) -> Result<SolutionResult> {
        let policy = Policy { timeouts: TIMEOUTS, isolate_hidden: true, ..Policy::default() };
        let mut outcome = self.judge.evaluate(solution, suite, policy)?;
        let mut score = weighted_score(&outcome.cases);
        // A partly right solution is measured too, or failing one case on purpose would escape the goal.
        if self.require_goal && score > 0.0 && self.misses_goal(solution, &mut outcome)? {
            score = 0.0;
        }
        let skipped = outcome.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count();
        if skipped > 0 && outcome.verdict != Verdict::CompileError {
            outcome.notes.push(format!("It was abandoned for running too long, with {skipped} of its cases left."));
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
        let missed = profile.meets_goal == Some(false);
        if missed && outcome.verdict == Verdict::Accepted {
            let too_slow = goal.time.zip(profile.time.class).is_some_and(|(goal, class)| class > goal);
            outcome.verdict = if too_slow { Verdict::TimeLimit } else { Verdict::MemoryLimit };
            outcome.message = Some("its answers are right, but it misses the required complexity goal".into());
        }
        outcome.notes.extend(notes);
        outcome.notes.extend(missed.then(|| "A solution that misses the goal scores 0.".into()));
        outcome.profile = Some(profile);
        Ok(missed)
    }
}

fn weighted_score(cases: &[CaseOutcome]) -> f64 {
    let total = cases.iter().fold(0.0, |sum, case| sum + case.weight);
    let passed = cases.iter().filter(|case| case.verdict == Verdict::Accepted).fold(0.0, |sum, case| sum + case.weight);
    // Multiplying and dividing by one total need not give exactly 100.
    if passed == total { FULL_SCORE } else { FULL_SCORE * passed / total }
}

/// Of the results of a task's files, the one that counts, with notes on what does not.
pub(super) fn counting(task: &Task, results: Vec<SolutionResult>) -> Option<SolutionResult> {
    let files = results.len();
    let standing = |result: &SolutionResult| (result.score.unwrap_or_default(), result.verdict == Verdict::Accepted);
    let mut lowest = results.into_iter().reduce(|a, b| if standing(&b) < standing(&a) { b } else { a })?;
    if files > 1 {
        let paths = shortened(&Vec::from_iter(task.files.iter().map(|file| file.shown())).join(", "), 500);
        lowest.notes.push(format!("{files} files answer this problem, and the lowest score counts: {paths}."));
    }
    let unopened = task.unopened.iter().take(5).map(|file| file.shown());
    let unopened = unopened.chain(task.submission.place.is_none().then(|| task.submission.path.display().to_string()));
    lowest.notes.extend(unopened.map(|path| format!("{path} is a link or a special file, and is not followed.")));
    Some(lowest)
}
