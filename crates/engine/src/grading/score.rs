//! From one file to its score.

use super::Grader;
use super::groups::Grouping;
use super::plan::Task;
use crate::judging::{CaseOutcome, Outcome, Policy, Suite, Verdict};
use crate::saved::{FULL_SCORE, GroupResult, SolutionResult};
use crate::workspace::contents::SubmittedFile;
use crate::workspace::{Folders, Solution};
use anyhow::{Context, Result};
use judge_model::assignment::Marking;
use judge_model::problem::{Problem, Source};
use judge_model::support::files;

/// A solution is abandoned after this many timeouts.
const MOST_TIMEOUTS: usize = 3;

/// A problem's cases, and what they pay.
pub(super) struct Exam {
    suite: Suite,
    points: f64,
    marking: Marking,
    require_goal: bool,
    /// None unless the marking is by groups.
    grouping: Option<Grouping>,
}

/// What a solution earns, and why.
struct Marked {
    outcome: Outcome,
    score: f64,
    groups: Vec<GroupResult>,
}

impl Grader<'_> {
    pub(super) fn exam(&self, problem: &Problem, suite: Suite) -> Result<Exam> {
        let require_goal = self.require_goal;
        let mut exam = Exam { suite, points: FULL_SCORE, marking: Marking::ByCase, require_goal, grouping: None };
        if let Some(assignment) = self.assignment
            && let Some(assigned) = assignment.entry(&problem.id)
        {
            exam.points = assigned.points;
            exam.marking = assigned.marking;
            exam.require_goal |= assigned.require_goal;
            if assigned.marking == Marking::Groups {
                exam.grouping = Some(Grouping::new(assigned, &exam.suite).with_context(|| assignment.path.clone())?);
            }
        }
        Ok(exam)
    }

    /// An error is never the submission's fault.
    pub(super) fn score(&self, task: &Task, file: Option<&SubmittedFile>, exam: &Exam) -> Result<SolutionResult> {
        let mut result = match file {
            Some(file) => self.score_file(task, file, exam)?,
            None => zero(task, Verdict::Missing, exam),
        };
        result.submission = Some(task.submission.name.clone());
        result.max_score = Some(exam.points);
        Ok(result)
    }

    fn score_file(&self, task: &Task, file: &SubmittedFile, exam: &Exam) -> Result<SolutionResult> {
        match Source::read(&file.path) {
            Ok(source) => {
                let mut solution = Solution::new(task.problem, Source::new(file.shown.clone(), source.text))?;
                // What lies beside a submission that is a single file is other students' work.
                if file.path != task.submission.path {
                    let closed = task.belongings.closed_to(task.submission, &file.path);
                    solution = solution.with_neighbours(&file.path, &mut Folders::without(closed));
                }
                self.score_solution(&solution, exam)
            }
            Err(error) => Ok(SolutionResult {
                solution: Some(file.shown.clone()),
                message: Some(format!("{error:#}").replacen(&files::shown(&file.path), &file.shown, 1)),
                ..zero(task, Verdict::CompileError, exam)
            }),
        }
    }

    fn score_solution(&self, solution: &Solution, exam: &Exam) -> Result<SolutionResult> {
        let Marked { mut outcome, score, groups } = match &exam.grouping {
            Some(grouping) => self.mark_by_groups(solution, exam, grouping)?,
            None => self.mark_as_a_whole(solution, exam)?,
        };
        // Advice, such as on what LeetCode would refuse, is noise beside full marks.
        if self.assignment.is_some() && score == exam.points && !exam.require_goal {
            outcome.notes.clear();
        }
        self.judge.weigh_doubts(solution, &exam.suite, &mut outcome);
        self.conceal(&mut outcome);
        Ok(SolutionResult { score: Some(score), groups, ..SolutionResult::from(&outcome) })
    }

    fn mark_by_groups(&self, solution: &Solution, exam: &Exam, grouping: &Grouping) -> Result<Marked> {
        let mut outcome = Outcome { reference: exam.suite.reference, ..grouping.evaluate(self.judge, solution)? };
        let goal_matters = exam.require_goal && grouping.pays_for_the_goal(&outcome);
        let misses_goal = goal_matters && self.misses_goal(solution, &mut outcome)?;
        let groups = grouping.results(&outcome, misses_goal);
        let is_whole = groups.iter().all(|group| group.score == group.max_score);
        // Their sum need not be exact.
        let score = if is_whole { exam.points } else { groups.iter().fold(0.0, |sum, group| sum + group.score) };
        Ok(Marked { outcome, score, groups })
    }

    fn mark_as_a_whole(&self, solution: &Solution, exam: &Exam) -> Result<Marked> {
        let policy = Policy { timeouts: MOST_TIMEOUTS, isolate_hidden: true, ..Policy::default() };
        let mut outcome = self.judge.evaluate(solution, &exam.suite, policy)?;
        let mut score = weighted_score(&outcome.cases, exam.points);
        if exam.marking == Marking::AllOrNothing && score < exam.points {
            score = 0.0;
            outcome.notes.push("Only a solution that passes every case earns points.".into());
        }
        // A partly right solution is measured too, or failing one case on purpose would escape the goal.
        if exam.require_goal && score > 0.0 && self.misses_goal(solution, &mut outcome)? {
            score = 0.0;
            outcome.notes.push("A solution that misses the goal scores 0.".into());
        }
        let skipped = outcome.cases.iter().filter(|case| case.verdict == Verdict::Skipped).count();
        if skipped > 0 && outcome.verdict != Verdict::CompileError {
            outcome.notes.push(format!(
                "It was abandoned for breaking its limits again and again, with {skipped} of its cases left."
            ));
        }
        Ok(Marked { outcome, score, groups: Vec::new() })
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
fn zero(task: &Task, verdict: Verdict, exam: &Exam) -> SolutionResult {
    let (groups, total) = match &exam.grouping {
        Some(grouping) => (grouping.all_lost(verdict), grouping.case_count()),
        None => (Vec::new(), exam.suite.cases.len()),
    };
    SolutionResult { score: Some(0.0), groups, ..SolutionResult::unjudged(&task.problem.id, verdict, total) }
}

fn weighted_score(cases: &[CaseOutcome], points: f64) -> f64 {
    let mut total = 0.0;
    let mut passed = 0.0;
    for case in cases {
        total += case.weight;
        if case.verdict == Verdict::Accepted {
            passed += case.weight;
        }
    }
    // Multiplying and dividing by one total need not give exactly the points.
    if passed == total { points } else { points * passed / total }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_model::problem::Case;

    fn case(verdict: Verdict, weight: f64) -> CaseOutcome {
        CaseOutcome { verdict, weight, ..CaseOutcome::skipped(&Case::unanswered("case", "[]")) }
    }

    #[test]
    fn a_score_is_the_share_of_the_weight_that_passed() {
        let cases = [case(Verdict::Accepted, 6.0), case(Verdict::WrongAnswer, 1.0), case(Verdict::Skipped, 1.0)];
        assert_eq!(weighted_score(&cases, FULL_SCORE), 75.0);
    }

    #[test]
    fn passing_every_case_scores_exactly_100_whatever_the_weights() {
        for hundredths in 1..100 {
            assert_eq!(weighted_score(&[case(Verdict::Accepted, f64::from(hundredths) / 100.0)], FULL_SCORE), 100.0);
        }
    }

    #[test]
    fn passing_no_case_scores_a_zero_with_no_minus_sign() {
        assert_eq!(weighted_score(&[case(Verdict::WrongAnswer, 1.0)], FULL_SCORE).to_string(), "0");
    }
}
