//! Measures the strength of a problem's cases on small changes to its solutions.

use super::check::{is_slow, right_solutions};
use super::evaluate::run_cases;
use super::{CaseOutcome, Judge, Policy, StressPlan, Suite, Verdict};
use crate::concurrency::in_order;
use crate::language::Mutant;
use crate::process::Budget;
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::{Problem, Source};
use std::sync::Arc;
use std::time::Duration;

/// Another seed than the generated cases have, and some twenty times as many inputs.
const SEARCH: StressPlan =
    StressPlan { seed: 7, count: 3000, time: Duration::from_millis(1500), small_only: false, jobs: 1 };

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

impl Judge {
    /// Tries up to `most` mutants of each solution, spread evenly over its text.
    pub fn mutate(&self, problem: &Arc<Problem>, most: usize) -> Result<MutationScore> {
        let (whole, mut score) = (self.full_suite(problem, 0)?, MutationScore::default());
        for original in right_solutions(problem)? {
            let suite = if is_slow(&original) { whole.small() } else { whole.clone() };
            // Many mutants loop for ever, and one far slower than its original is not worth the whole limit.
            let usual = self.evaluate(&original, &suite, Policy::default())?.worst_usage().time;
            let limit = self.budget(problem);
            let quick = Budget { time: (usual * 10 + Duration::from_millis(60)).min(limit.time), ..limit };
            let all = original.language.mutants(&original.source.text);
            let chosen: Vec<&Mutant> =
                (0..most.min(all.len())).map(|place| &all[place * all.len() / most.min(all.len())]).collect();
            let mut fates = Vec::new();
            in_order(
                self.jobs,
                &chosen,
                |mutant| self.fate(&original, mutant, &suite, quick),
                |mutant, fate| fates.push((mutant, fate)),
            );
            for (Mutant { line, change, .. }, fate) in fates {
                match fate? {
                    Fate::NotBuilt => {}
                    Fate::Caught => score.caught += 1,
                    Fate::Equivalent => score.equivalent += 1,
                    Fate::Missed(case) => score.holes.push(Hole {
                        solution: original.source.path.clone(),
                        line: *line,
                        change: change.clone(),
                        case: *case,
                    }),
                }
            }
        }
        Ok(score)
    }

    fn fate(&self, original: &Solution, mutant: &Mutant, suite: &Suite, quick: Budget) -> Result<Fate> {
        let solution =
            Solution { source: Source { text: mutant.text.clone(), ..original.source.clone() }, ..original.clone() };
        let Ok(program) = self.program(&solution)? else { return Ok(Fate::NotBuilt) };
        let (mut referee, policy) = (self.referee(&solution.problem), Policy { fail_fast: true, ..Policy::default() });
        referee.reasons = 0;
        let mut failure = |budget| -> Result<Option<(usize, Verdict)>> {
            let outcomes = run_cases(
                &mut self.runner(&solution, &program, budget),
                &mut referee,
                &solution,
                &suite.cases,
                policy,
            )?;
            Ok(outcomes
                .iter()
                .enumerate()
                .find(|(_, case)| case.failure.is_some())
                .map(|(index, case)| (index, case.verdict)))
        };
        let limit = self.budget(&solution.problem);
        let caught = match failure(quick)? {
            // On a tiny input that is an endless loop. On a larger one the real limit decides.
            Some((index, Verdict::TimeLimit)) if suite.cases[index].input.len() > 400 => failure(limit)?.is_some(),
            failed => failed.is_some(),
        };
        if caught {
            return Ok(Fate::Caught);
        }
        let plan = StressPlan { small_only: is_slow(original), ..SEARCH };
        let exposed = self.stress_built(&solution, &program, limit, plan, &|_| {})?.outcome.cases.pop();
        Ok(exposed.map_or(Fate::Equivalent, |case| Fate::Missed(Box::new(case))))
    }
}
