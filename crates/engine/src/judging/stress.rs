//! Tries random inputs against the reference until one fails, and has that one shrunk.

use super::draw::{InputRequest, nth_random};
use super::runner::Runner;
use super::shrink::shrink;
use super::{CaseOutcome, Judge, Outcome, Policy, Referee, Suite};
use crate::concurrency::in_order;
use crate::process::{Budget, Program};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::inputs::{MOST_ELEMENTS, Scale, kinds_of, least_elements};
use judge_model::problem::Case;
use judge_model::problem::file::Size;
use judge_runtime::Random;
use std::ops::Range;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Inputs are drawn and sent this many at a time, unless even the smallest are large.
const BATCH: u64 = 250;

#[derive(Clone, Copy)]
pub struct StressPlan {
    pub seed: u64,
    /// It stops at whichever of the two comes first.
    pub count: u64,
    pub time: Duration,
    pub small_only: bool,
    pub jobs: usize,
}

pub struct Stressed {
    /// Its one case is the shrunk failure, if there was one.
    pub outcome: Outcome,
    pub tried: u64,
}

impl StressPlan {
    /// The input numbered `index`.
    fn request<'k>(&self, kinds: &[&'k str], index: u64) -> InputRequest<'k> {
        let mut random = nth_random(self.seed, index);
        let scale = self.scale(index, &mut random);
        let kind = random.pick(kinds);
        InputRequest { kind, scale, seed: random.bits() }
    }

    /// Tiny inputs first; then small ones, with a larger one now and again.
    fn scale(&self, index: u64, random: &mut Random) -> Scale {
        if index < BATCH {
            return Scale::UpTo(1 + index as usize / 25);
        }
        if !self.small_only {
            if index % 1000 == 999 {
                return Scale::Largest;
            }
            if index % 25 == 24 {
                return Scale::UpTo(20 + random.below(200));
            }
        }
        Scale::UpTo(2 + random.below(11))
    }
}

impl Judge {
    /// `progress` hears how many inputs have passed.
    pub fn stress(&self, solution: &Solution, plan: StressPlan, progress: &(dyn Fn(u64) + Sync)) -> Result<Stressed> {
        // A problem with no reference is refused before anything is built.
        solution.problem.reference_source()?;
        match self.program(solution)? {
            Ok(program) => self.stress_built(solution, &program, self.budget(&solution.problem), plan, progress),
            Err(error) => Ok(Stressed { outcome: Outcome::not_compiled(solution, &[], error), tried: 0 }),
        }
    }

    pub(super) fn stress_built(
        &self,
        solution: &Solution,
        program: &Program,
        budget: Budget,
        plan: StressPlan,
        progress: &(dyn Fn(u64) + Sync),
    ) -> Result<Stressed> {
        let new_runner = || self.runner(solution, program, budget);
        let new_referee = || self.referee(&solution.problem);
        let batch = (MOST_ELEMENTS / least_elements(&solution.problem.constraints).max(1)) as u64;
        let search = Search::new(plan, batch.clamp(1, BATCH), progress);
        let one_for_each_job = vec![(); plan.jobs];
        let mut results = Vec::new();
        let job = |_| search.take_part(&mut new_runner()?, &mut new_referee());
        in_order(plan.jobs, &one_for_each_job, job, |_, result| results.push(result));

        let mut failures = Vec::new();
        for result in results {
            failures.extend(result?);
        }
        let Some(Found { index, case }) = failures.into_iter().min_by_key(|found| found.index) else {
            return Ok(Stressed { outcome: Outcome::new(solution, Vec::new()), tried: search.passed.into_inner() });
        };
        let tried = index + 1;
        let failed = CaseOutcome { name: format!("stress-{}-{tried}", plan.seed), ..case };
        let shrunk = shrink(&mut new_runner()?, &mut new_referee(), failed)?;
        let mut outcome = Outcome::new(solution, vec![shrunk.case]);
        if index == 0 {
            self.confirm_failure(solution, &outcome)?;
        }
        outcome.notes.extend(shrunk.note);
        self.weigh_doubts(solution, &Suite::default(), &mut outcome);
        Ok(Stressed { outcome, tried })
    }
}

/// A failure, and the number of its input.
struct Found {
    index: u64,
    case: CaseOutcome,
}

/// What the jobs of one search share.
/// Batches are taken in order and always finished, so the lowest failure is the same for any number of jobs.
struct Search<'a> {
    plan: StressPlan,
    progress: &'a (dyn Fn(u64) + Sync),
    start: Instant,
    batch: u64,
    next_index: AtomicU64,
    passed: AtomicU64,
    stopped: AtomicBool,
}

impl<'a> Search<'a> {
    fn new(plan: StressPlan, batch: u64, progress: &'a (dyn Fn(u64) + Sync)) -> Self {
        let start = Instant::now();
        Self { plan, progress, start, batch, next_index: 0.into(), passed: 0.into(), stopped: false.into() }
    }

    /// Tries batches until there are no more. A failure or an error ends the search for every job.
    fn take_part(&self, runner: &mut Runner, referee: &mut Referee) -> Result<Option<Found>> {
        while let Some(batch) = self.next_batch() {
            let result = self.try_batch(runner, referee, batch);
            let all_passed = matches!(result, Ok(None));
            if !all_passed {
                self.stopped.store(true, Relaxed);
                return result;
            }
        }
        Ok(None)
    }

    fn next_batch(&self) -> Option<Range<u64>> {
        // Looked at before a batch is taken, so that none is taken and then left untried.
        if self.stopped.load(Relaxed) {
            return None;
        }
        let first = self.next_index.fetch_add(self.batch, Relaxed);
        // However short the time, something is tried.
        let out_of_time = first > 0 && self.start.elapsed() > self.plan.time;
        if first >= self.plan.count || out_of_time {
            return None;
        }
        Some(first..self.plan.count.min(first + self.batch))
    }

    fn try_batch(&self, runner: &mut Runner, referee: &mut Referee, batch: Range<u64>) -> Result<Option<Found>> {
        let kinds = kinds_of(referee.problem);
        let requests: Vec<InputRequest> = batch.clone().map(|index| self.plan.request(&kinds, index)).collect();
        let inputs = referee.draw(&requests)?;
        let (indices, cases): (Vec<u64>, Vec<Case>) = answered(referee, batch, &inputs)?.into_iter().unzip();
        let outcomes = referee.run_cases(runner, &cases, Policy::UNTIL_FAILURE, &|_| {})?;
        for (index, case) in indices.into_iter().zip(outcomes) {
            if case.failure.is_some() {
                return Ok(Some(Found { index, case }));
            }
        }
        let count = cases.len() as u64;
        (self.progress)(self.passed.fetch_add(count, Relaxed) + count);
        Ok(None)
    }
}

/// The cases of a batch, each with its number. An imported problem leaves out those that its reference cannot answer.
fn answered(referee: &mut Referee, batch: Range<u64>, inputs: &[String]) -> Result<Vec<(u64, Case)>> {
    if referee.problem.imported.is_none() {
        let mut cases: Vec<Case> = inputs.iter().map(|input| Case::unanswered("", input)).collect();
        referee.complete(&mut cases)?;
        return Ok(batch.zip(cases).collect());
    }
    let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
    let rows = referee.answers_in_time(&inputs, Size::Small)?;
    let cases = rows.into_iter().map(|row| Case { hidden: false, generated: Some(Size::Small), ..row.case });
    Ok(batch.zip(cases).filter(|(_, case)| !case.expected.is_empty()).collect())
}
