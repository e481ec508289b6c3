//! Stressing, of one solution after another.

use super::{Event, Operation, Stress, save_failure};
use crate::judging::{StressPlan, Stressed, Suite, Verdict};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::support::text::{counted, duration};
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// The limits of a request that sets neither.
const USUAL_COUNT: u64 = 10_000;
const USUAL_TIME: Duration = Duration::from_secs(10);
/// More inputs than any run will reach, and few enough to count past without overflow.
const ENDLESS: u64 = 1 << 60;

impl Operation<'_> {
    pub(super) fn stress(&self, request: &Stress) -> Result<()> {
        let solutions = self.select(&request.targets);
        let plan = self.stress_plan(request);
        for (index, solution) in solutions.iter().enumerate() {
            self.check_not_cancelled()?;
            if let Err(error) = self.stress_one(solution, plan, request.save) {
                self.send_error(error);
            }
            self.send(Event::Advanced { done: index + 1, total: solutions.len() });
        }
        Ok(())
    }

    fn stress_plan(&self, request: &Stress) -> StressPlan {
        let seed = request.seed.unwrap_or_else(|| RandomState::new().hash_one(()) % 1_000_000);
        let usual = StressPlan { seed, count: USUAL_COUNT, time: USUAL_TIME, small_only: false, jobs: self.judge.jobs };
        if request.count.is_none() && request.time.is_none() {
            return usual;
        }
        let count = request.count.unwrap_or(ENDLESS).min(ENDLESS);
        StressPlan { count, time: request.time.unwrap_or(Duration::MAX), ..usual }
    }

    fn stress_one(&self, solution: &Solution, plan: StressPlan, save: bool) -> Result<()> {
        let start = Instant::now();
        let on_progress = |count: u64| self.send(Event::InputsPassed { count });
        let Stressed { mut outcome, tried } = self.judge.stress(solution, plan, &on_progress)?;
        outcome.notes.extend(account_of_search(outcome.verdict, tried, start.elapsed(), plan.seed));
        if !solution.problem.constraints.declared {
            outcome.notes.push("The problem declares no constraints, so these inputs may not be legal.".into());
        }
        self.send(Event::Judged { outcomes: vec![outcome.clone()] });
        if !outcome.verdict.is_rejection() {
            return Ok(());
        }
        if let Some(note) = self.judge.overflow_note(solution, &Suite::default(), &outcome)? {
            self.send(Event::LateNote { note });
        }
        self.check_not_cancelled()?;
        if save
            && let Some(case) = outcome.cases.first()
            && let Some(message) = save_failure(&self.workspace, &solution.problem, case)?
        {
            self.send(Event::Note { message });
        }
        Ok(())
    }
}

fn account_of_search(verdict: Verdict, tried: u64, time: Duration, seed: u64) -> Option<String> {
    let tried = counted(tried as usize, "random input");
    match verdict {
        Verdict::CompileError => None,
        Verdict::Accepted => {
            Some(format!("It agrees with the reference on {tried}, in {}, with seed {seed}.", duration(time)))
        }
        _ => Some(format!("Found after {tried} with seed {seed}; --seed {seed} repeats them.")),
    }
}
