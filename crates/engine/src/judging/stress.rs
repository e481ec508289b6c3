//! Tries random inputs against the reference until one fails, and shrinks it.

use super::draw::InputRequest;
use super::evaluate::run_cases;
use super::runner::Runner;
use super::{CaseOutcome, Judge, Outcome, Policy, Referee, Verdict};
use crate::concurrency::in_order;
use crate::process::{Budget, Program};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::inputs::{self, Scale, kinds_of};
use judge_model::problem::Case;
use judge_model::value::{Value, list_text};
use judge_runtime::Random;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// Inputs are drawn and sent this many at a time.
const BATCH: u64 = 250;
const SHRINKING_TIME: Duration = Duration::from_secs(10);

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

/// The input numbered `index`: tiny ones first, and then now and again a larger one.
fn request<'k>(plan: &StressPlan, kinds: &[&'k str], index: u64) -> InputRequest<'k> {
    let mut random = Random::new(Random::new(plan.seed).bits().wrapping_add(index));
    let scale = match index {
        ..BATCH => Scale::UpTo(1 + index as usize / 25),
        _ if plan.small_only => Scale::UpTo(2 + random.below(11)),
        _ if index % 1000 == 999 => Scale::Largest,
        _ if index % 25 == 24 => Scale::UpTo(20 + random.below(200)),
        _ => Scale::UpTo(2 + random.below(11)),
    };
    InputRequest { kind: random.pick(kinds), scale, seed: random.bits() }
}

impl Judge {
    /// `progress` hears how many inputs have passed.
    pub fn stress(&self, solution: &Solution, plan: StressPlan, progress: &(dyn Fn(u64) + Sync)) -> Result<Stressed> {
        solution.problem.reference_source()?;
        match self.program(solution)? {
            Ok(program) => self.stress_built(solution, &program, self.budget(&solution.problem), plan, progress),
            Err(error) => Ok(Stressed { outcome: Outcome::new(solution, Vec::new()).not_compiled(error), tried: 0 }),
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
        let (problem, start) = (&solution.problem, Instant::now());
        let kinds = kinds_of(problem);
        // Batches are taken in order and always finished, so the lowest failure is the same for any number of jobs.
        let (next, passed, end) = (AtomicU64::new(0), AtomicU64::new(0), AtomicU64::new(plan.count));
        let search = |_: &()| -> Result<Option<(u64, CaseOutcome)>> {
            let (mut referee, mut runner) = (self.referee(problem), self.runner(solution, program, budget));
            loop {
                let first = next.fetch_add(BATCH, Relaxed);
                if first >= end.load(Relaxed) || (first > 0 && start.elapsed() > plan.time) {
                    return Ok(None);
                }
                let requests: Vec<InputRequest> =
                    (first..plan.count.min(first + BATCH)).map(|index| request(&plan, &kinds, index)).collect();
                let mut cases: Vec<Case> =
                    referee.draw(&requests)?.iter().map(|input| Case::unanswered("", input)).collect();
                referee.complete(&mut cases)?;
                let outcomes = run_cases(
                    &mut runner,
                    &mut referee,
                    solution,
                    &cases,
                    Policy { fail_fast: true, ..Policy::default() },
                )?;
                if let Some(failed) = (first..).zip(outcomes).find(|(_, outcome)| outcome.failure.is_some()) {
                    end.store(0, Relaxed);
                    return Ok(Some(failed));
                }
                progress(passed.fetch_add(cases.len() as u64, Relaxed) + cases.len() as u64);
            }
        };
        let mut found = Vec::new();
        in_order(
            plan.jobs,
            &vec![(); plan.jobs],
            |job| search(job).inspect_err(|_| end.store(0, Relaxed)),
            |_, result| found.push(result),
        );
        let failures = found.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten();
        let Some((index, failed)) = failures.min_by_key(|(index, _)| *index) else {
            return Ok(Stressed { outcome: Outcome::new(solution, Vec::new()), tried: passed.into_inner() });
        };
        let failed = CaseOutcome { name: format!("stress-{}-{}", plan.seed, index + 1), ..failed };
        let (shrunk, note) =
            self.shrink(solution, &mut self.runner(solution, program, budget), &mut self.referee(problem), failed)?;
        Ok(Stressed {
            outcome: Outcome { notes: Vec::from_iter(note), ..Outcome::new(solution, vec![shrunk]) },
            tried: index + 1,
        })
    }

    /// The smallest legal input found that fails with the same verdict, and a note on how it was found.
    pub(super) fn shrink(
        &self,
        solution: &Solution,
        runner: &mut Runner,
        referee: &mut Referee,
        failed: CaseOutcome,
    ) -> Result<(CaseOutcome, Option<String>)> {
        let (problem, start) = (&solution.problem, Instant::now());
        let Some(failure) = &failed.failure else { return Ok((failed, None)) };
        let original = problem.signature.parse_input(&failure.input)?;
        // An input that is merely slow is large by nature, and each try costs the whole limit.
        if failed.verdict != Verdict::WrongAnswer
            && failed.verdict != Verdict::RuntimeError
            && failure.input.len() > 200
        {
            return Ok((failed, None));
        }
        let mut retry = |input: &str, explained: bool| -> Result<Option<CaseOutcome>> {
            let mut case =
                [Case { hidden: failed.hidden, weight: failed.weight, ..Case::unanswered(&failed.name, input) }];
            if referee.rules.validate(&[input])?.iter().any(Option::is_some) || referee.complete(&mut case).is_err() {
                return Ok(None);
            }
            referee.reasons = usize::from(explained);
            let outcome = referee.verdict_on(&case[0], runner.ask(input)?, &solution.source.path)?;
            if outcome.verdict != failed.verdict {
                return Ok(None);
            }
            // It must fail by itself too, and not through what earlier inputs left behind.
            runner.restart();
            let alone = referee.verdict_on(&case[0], runner.ask(input)?, &solution.source.path)?;
            Ok((alone.verdict == failed.verdict).then_some(CaseOutcome { generated: failed.generated, ..outcome }))
        };
        if retry(&failure.input, false)?.is_none() {
            return Ok((
                failed,
                Some("This input passes alone, so something is kept between cases or left to chance.".into()),
            ));
        }
        let mut error = Ok(());
        let smallest = inputs::shrink(&problem.constraints, original.clone(), &mut |input| match retry(
            &list_text(input),
            false,
        ) {
            Ok(outcome) if start.elapsed() < SHRINKING_TIME => ControlFlow::Continue(outcome.is_some()),
            stopped => {
                error = stopped.map(drop);
                ControlFlow::Break(())
            }
        });
        error?;
        let size = |input: &[Value]| {
            if problem.constraints.is_design { input.len() } else { input.iter().map(Value::elements).sum() }
        };
        let (before, after, unit) =
            (size(&original), size(&smallest), if problem.constraints.is_design { "calls" } else { "elements" });
        let unfinished = if start.elapsed() > SHRINKING_TIME { ", as far as time allowed" } else { "" };
        let note = (after < before)
            .then(|| format!("The input of {} is shrunk from {before} {unit} to {after}{unfinished}.", failed.name));
        Ok(retry(&list_text(&smallest), true)?.map_or((failed.clone(), None), |shrunk| (shrunk, note)))
    }
}
