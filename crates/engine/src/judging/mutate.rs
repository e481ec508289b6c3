//! Measures the strength of a problem's cases on small changes to its solutions.

use super::shipped::{is_slow, right_solutions, suite_for};
use super::{CaseOutcome, Judge, Policy, StressPlan, Suite, Verdict};
use crate::concurrency::in_order;
use crate::language::Mutant;
use crate::process::{Budget, Program};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::Problem;
use std::sync::Arc;
use std::time::Duration;

/// Another seed than the generated cases have, and some twenty times as many inputs.
const SEARCH: StressPlan =
    StressPlan { seed: 7, count: 3000, time: Duration::from_millis(1500), small_only: false, jobs: 1 };
/// A mutant that runs out of time on an input no longer than this is in an endless loop.
const TINY_INPUT_BYTES: usize = 400;

#[derive(Default)]
pub struct MutationScore {
    /// Mutants that the cases reject.
    pub caught: usize,
    /// Mutants that nothing tells from the original.
    pub equivalent: usize,
    pub holes: Vec<Hole>,
}

/// A mutant that passes every case, and fails on a random input.
pub struct Hole {
    pub solution: String,
    pub line: usize,
    pub change: String,
    /// The shrunk input, which would make a good case.
    pub case: CaseOutcome,
}

enum Fate {
    NotBuilt,
    Caught,
    Equivalent,
    Missed(Box<CaseOutcome>),
}

impl MutationScore {
    fn add(&mut self, original: &Solution, mutant: &Mutant, fate: Fate) {
        match fate {
            Fate::NotBuilt => {}
            Fate::Caught => self.caught += 1,
            Fate::Equivalent => self.equivalent += 1,
            Fate::Missed(case) => self.holes.push(Hole {
                solution: original.source.path.clone(),
                line: mutant.line,
                change: mutant.change.clone(),
                case: *case,
            }),
        }
    }
}

impl Judge {
    /// Tries up to `most` mutants of each solution, spread evenly over its text.
    pub fn mutate(&self, problem: &Arc<Problem>, most: usize) -> Result<MutationScore> {
        let whole_suite = self.full_suite(problem, 0)?;
        let mut score = MutationScore::default();
        for original in right_solutions(problem)? {
            let suite = suite_for(&original, &whole_suite);
            let quick_budget = self.quick_budget(&original, &suite)?;
            let mutants = original.language.mutants(&original.source.text);
            let chosen = spread_evenly(&mutants, most);
            let mut fates = Vec::new();
            in_order(
                self.jobs,
                &chosen,
                |mutant| self.fate(&original, mutant, &suite, quick_budget),
                |mutant, fate| fates.push((mutant, fate)),
            );
            for (mutant, fate) in fates {
                score.add(&original, mutant, fate?);
            }
        }
        Ok(score)
    }

    /// Many mutants loop for ever, and one far slower than its original is not worth the whole limit.
    fn quick_budget(&self, original: &Solution, suite: &Suite) -> Result<Budget> {
        let usual_time = self.evaluate(original, suite, Policy::default())?.worst_usage().time;
        let far_slower = usual_time * 10 + Duration::from_millis(60);
        let full = self.budget(&original.problem);
        Ok(Budget { time: far_slower.min(full.time), ..full })
    }

    fn fate(&self, original: &Solution, mutant: &Mutant, suite: &Suite, quick_budget: Budget) -> Result<Fate> {
        let mut solution = original.clone();
        solution.source.text = mutant.text.clone();
        let Ok(program) = self.program(&solution)? else { return Ok(Fate::NotBuilt) };
        if self.is_caught(&solution, &program, suite, quick_budget)? {
            return Ok(Fate::Caught);
        }
        let plan = StressPlan { small_only: is_slow(original), ..SEARCH };
        let mut stressed = self.stress_built(&solution, &program, self.budget(&solution.problem), plan, &|_| {})?;
        match stressed.outcome.cases.pop() {
            Some(case) => Ok(Fate::Missed(Box::new(case))),
            None => Ok(Fate::Equivalent),
        }
    }

    fn is_caught(&self, mutant: &Solution, program: &Program, suite: &Suite, quick_budget: Budget) -> Result<bool> {
        let mut referee = self.referee(&mutant.problem);
        referee.reasons_left = 0;
        let mut first_failure = |budget| -> Result<Option<CaseOutcome>> {
            let mut runner = self.runner(mutant, program, budget)?;
            let outcomes = referee.run_cases(&mut runner, &suite.cases, Policy::UNTIL_FAILURE, &|_| {})?;
            Ok(outcomes.into_iter().find(|case| case.failure.is_some()))
        };
        let Some(failed) = first_failure(quick_budget)? else { return Ok(false) };
        let on_tiny_input = failed.failure.is_some_and(|failure| failure.input.len() <= TINY_INPUT_BYTES);
        if failed.verdict != Verdict::TimeLimit || on_tiny_input {
            return Ok(true);
        }
        // It may only be slower, so the real limit decides.
        Ok(first_failure(self.budget(&mutant.problem))?.is_some())
    }
}

fn spread_evenly(mutants: &[Mutant], most: usize) -> Vec<&Mutant> {
    let count = most.min(mutants.len());
    (0..count).map(|index| &mutants[index * mutants.len() / count]).collect()
}
