//! Judges many solutions at once, and announces their verdicts in order, a problem at a time.

use super::{Event, Operation};
use crate::concurrency::{both, in_order};
use crate::judging::{CaseOutcome, Outcome, Policy, Suite, SuitePool, Verdict};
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
        match self.verdict(batch, solution, suites) {
            Ok((outcome, suite)) => {
                self.announce(batch, vec![(solution, outcome.clone())]);
                for note in self.late_notes(batch, solution, &suite, &outcome) {
                    self.send(Event::LateNote { note });
                }
            }
            Err(error) => self.send_error(error),
        }
        self.send(Event::Advanced { done: 1, total: 1 });
    }

    fn judge_together(&self, batch: &Batch, suites: &SuitePool) {
        let judge_one = |solution: &Solution| -> Result<Outcome> {
            let (mut outcome, suite) = self.verdict(batch, solution, suites)?;
            outcome.notes.extend(self.late_notes(batch, solution, &suite, &outcome));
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
        // With cores to spare, the solution is built while its cases are made.
        let jobs_each = self.judge.jobs / batch.solutions.len();
        let make_suite = || suites.take(&problem.id, || (batch.make_suite)(problem));
        let (suite, built) = both(jobs_each, make_suite, || self.judge.program(solution));
        let suite = suite?;

        let policy = Policy { timeouts: if batch.keep_going { usize::MAX } else { 1 }, ..Policy::default() };
        let on_case = |case: &CaseOutcome| {
            if batch.solutions.len() == 1 {
                self.send(Event::CaseJudged { verdict: case.verdict, total: suite.cases.len() });
            }
        };
        let mut outcome = self.judge.evaluate_built(solution, built?, &suite, policy, &on_case)?;
        self.judge.diagnose(solution, &suite, &mut outcome)?;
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

    /// Advice that cannot be had is no reason to fail a command.
    fn late_notes(&self, batch: &Batch, solution: &Solution, suite: &Suite, outcome: &Outcome) -> Vec<String> {
        let judge = &self.judge;
        let overflow = || judge.overflow_note(solution, suite, outcome).unwrap_or_default();
        if outcome.verdict != Verdict::Accepted {
            return Vec::from_iter(overflow());
        }
        if !batch.is_submission || self.workspace.catalogue.ships(&solution.source) {
            return Vec::new();
        }
        // The note on growth names the goal, which a mock interview hides.
        if self.is_in_mock(&solution.problem) {
            return Vec::from_iter(overflow());
        }
        let growth = || judge.growth_note(solution).unwrap_or_default();
        let (overflow, growth) = both(judge.jobs / batch.solutions.len(), overflow, growth);
        overflow.into_iter().chain(growth).collect()
    }
}
