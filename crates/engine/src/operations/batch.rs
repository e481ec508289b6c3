//! Judges many solutions at once, and announces their verdicts in order, a problem at a time.

use super::{Event, Operation};
use crate::concurrency::{Cancel, both, in_order};
use crate::judging::{CaseOutcome, Judge, Outcome, Policy, Suite, SuitePool, Verdict};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::Problem;
use std::sync::Arc;

pub struct Batch<'a> {
    /// One problem's solutions stand together.
    pub solutions: Vec<Solution>,
    pub make_suite: &'a (dyn Fn(&Arc<Problem>) -> Result<Suite> + Sync),
    pub keep_going: bool,
    /// A submission is recorded, and is checked for overflow and growth when it is accepted.
    pub is_submission: bool,
}

impl Operation<'_> {
    pub(super) fn judge_batch(&self, batch: &Batch) {
        let suites = SuitePool::for_tasks(batch.solutions.iter().map(|solution| solution.problem.id.as_str()));
        if let [solution] = &batch.solutions[..] {
            self.judge_alone(batch, solution, &suites);
        } else {
            self.judge_together(batch, &suites);
        }
        if batch.is_submission {
            self.say_if_unrecorded(&batch.solutions);
        }
    }

    /// Somebody is waiting for this one verdict, so the notes that need other builds come after it.
    fn judge_alone(&self, batch: &Batch, solution: &Solution, suites: &SuitePool) {
        // A spare core measures the growth meanwhile, in the hope that the solution is accepted.
        let beside = self.judge.branch();
        let judge_it = || self.announce_verdict(batch, solution, suites, &beside.tools.cancel);
        let (is_accepted, growth) = both(self.judge.jobs, judge_it, || self.growth_note(&beside, batch, solution));
        if is_accepted && let Some(note) = growth {
            self.send(Event::LateNote { note });
        }
        self.send(Event::Advanced { done: 1, total: 1 });
    }

    /// Tells whether the solution is accepted, and calls off the measuring of its `growth` if it is not.
    fn announce_verdict(&self, batch: &Batch, solution: &Solution, suites: &SuitePool, growth: &Cancel) -> bool {
        let (outcome, suite) = match self.verdict(batch, solution, suites) {
            Ok(judged) => judged,
            Err(error) => {
                growth.cancel();
                self.send_error(error);
                return false;
            }
        };
        let is_accepted = outcome.verdict == Verdict::Accepted;
        if !is_accepted {
            growth.cancel();
        }
        self.announce(batch, vec![(solution, outcome.clone())]);
        if let Some(note) = self.overflow_note(batch, solution, &suite, &outcome) {
            self.send(Event::LateNote { note });
        }
        is_accepted
    }

    fn judge_together(&self, batch: &Batch, suites: &SuitePool) {
        let judge_one = |solution: &Solution| -> Result<Outcome> {
            let (mut outcome, suite) = self.verdict(batch, solution, suites)?;
            outcome.notes.extend(self.overflow_note(batch, solution, &suite, &outcome));
            if outcome.verdict == Verdict::Accepted {
                outcome.notes.extend(self.growth_note(&self.judge, batch, solution));
            }
            Ok(outcome)
        };
        let mut unannounced = Vec::new();
        let mut done = 0;
        in_order(self.judge.jobs, &batch.solutions, judge_one, |solution, judged| {
            match judged {
                Ok(outcome) => unannounced.push((solution, outcome)),
                Err(error) => self.send_error(error),
            }
            done += 1;
            let problem_is_done = batch.solutions.get(done).is_none_or(|next| next.problem.id != solution.problem.id);
            if problem_is_done && !unannounced.is_empty() {
                self.announce(batch, std::mem::take(&mut unannounced));
            }
            self.send(Event::Advanced { done, total: batch.solutions.len() });
        });
    }

    fn verdict(&self, batch: &Batch, solution: &Solution, suites: &SuitePool) -> Result<(Outcome, Arc<Suite>)> {
        self.check_not_cancelled()?;
        let problem = &solution.problem;
        let make_suite = || suites.take(&problem.id, || (batch.make_suite)(problem));
        let jobs_each = self.judge.jobs / batch.solutions.len();
        // Times that are recorded, or shown side by side, must be those of optimised builds.
        let may_be_draft = batch.solutions.len() == 1 && !batch.is_submission;
        let build = || if may_be_draft { self.judge.draft_or_program(solution) } else { self.judge.program(solution) };
        // With cores to spare, the solution is built while its cases are made.
        let (suite, built) = both(jobs_each, make_suite, build);
        let (suite, mut built) = (suite?, built?);

        let mut drafted = None;
        if let Ok(draft) = &built
            && draft.is_draft
        {
            drafted = self.judge.evaluate_draft(solution, draft, &suite)?;
            if drafted.is_none() {
                built = self.judge.program(solution)?;
            }
        }
        let timeouts = if batch.keep_going { usize::MAX } else { 1 };
        let policy = Policy { timeouts, has_spare_core: jobs_each > 1, ..Policy::default() };
        let on_case = |case: &CaseOutcome| {
            if batch.solutions.len() == 1 {
                self.send(Event::CaseJudged { verdict: case.verdict, total: suite.cases.len() });
            }
        };
        let mut outcome = match drafted {
            Some(outcome) => outcome,
            None => self.judge.evaluate_built(solution, built.clone(), &suite, policy, &on_case)?,
        };
        if let Ok(program) = &built {
            self.judge.diagnose(solution, program, &suite, &mut outcome)?;
        }
        self.judge.weigh_doubts(solution, &suite, &mut outcome);
        Ok((outcome, suite))
    }

    /// The verdicts go out before they are recorded, so that a history that cannot be written hides none.
    fn announce(&self, batch: &Batch, judged: Vec<(&Solution, Outcome)>) {
        let mut submissions = Vec::new();
        if batch.is_submission {
            submissions.extend(judged.iter().filter_map(|(solution, outcome)| self.submission(solution, outcome)));
        }
        self.send(Event::Judged { outcomes: judged.into_iter().map(|(_, outcome)| outcome).collect() });
        for submission in &submissions {
            if let Err(error) = self.record(submission) {
                self.send_error(error);
            }
        }
    }

    /// Advice that cannot be had is no reason to fail a command, here or below.
    fn overflow_note(&self, batch: &Batch, solution: &Solution, suite: &Suite, outcome: &Outcome) -> Option<String> {
        if outcome.verdict == Verdict::Accepted && !self.is_own_submission(batch, solution) {
            return None;
        }
        self.judge.overflow_note(solution, suite, outcome).unwrap_or_default()
    }

    fn growth_note(&self, judge: &Judge, batch: &Batch, solution: &Solution) -> Option<String> {
        // The note names the goal, which a mock interview hides.
        if !self.is_own_submission(batch, solution) || self.is_in_mock(&solution.problem) {
            return None;
        }
        judge.growth_note(solution).unwrap_or_default()
    }

    fn is_own_submission(&self, batch: &Batch, solution: &Solution) -> bool {
        batch.is_submission && !self.workspace.catalogue.ships(&solution.source)
    }
}
