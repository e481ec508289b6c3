//! Takes one solution through a suite.

use super::runner::Runner;
use super::wrong_type::Habit;
use super::{CaseOutcome, Judge, Outcome, Policy, Referee, Suite, Verdict};
use crate::language::CompileError;
use crate::process::{Program, STACK_OVERFLOW};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::Case;
use std::collections::BTreeSet;
use std::ops::ControlFlow;

/// Filling the output, the memory or the stack can take as long as a timeout, and counts as one after this many.
const FREE_OVERFLOWS: usize = 2;

impl Judge {
    /// A failed solution is an `Outcome`; an error is the problem's fault, or the machine's.
    pub fn evaluate(&self, solution: &Solution, suite: &Suite, policy: Policy) -> Result<Outcome> {
        self.evaluate_built(solution, self.program(solution)?, suite, policy, &|_| {})
    }

    /// The same, with what `program` has given already. `on_case` hears of each case as it is judged.
    pub fn evaluate_built(
        &self,
        solution: &Solution,
        built: Result<Program, CompileError>,
        suite: &Suite,
        policy: Policy,
        on_case: &dyn Fn(&CaseOutcome),
    ) -> Result<Outcome> {
        let program = match built {
            Ok(program) => program,
            Err(error) => {
                let mut notes = solution.refused_neighbours.clone();
                notes.extend(note_on_rivals(solution));
                return Ok(Outcome { notes, ..Outcome::not_compiled(solution, &suite.cases, error) });
            }
        };
        let mut runner = self.runner(solution, &program, self.budget(&solution.problem))?;
        runner.has_spare_core = policy.has_spare_core;
        let cases = self.referee(&solution.problem).run_cases(&mut runner, &suite.cases, policy, on_case)?;
        self.outcome_of(solution, suite, cases)
    }

    pub(super) fn outcome_of(&self, solution: &Solution, suite: &Suite, cases: Vec<CaseOutcome>) -> Result<Outcome> {
        let mut outcome = Outcome { reference: suite.reference, ..Outcome::new(solution, cases) };
        self.confirm_failure(solution, &outcome)?;
        if outcome.verdict == Verdict::RuntimeError {
            outcome.notes.extend_from_slice(&solution.refused_neighbours);
        }
        if outcome.verdict == Verdict::Unchecked {
            outcome.notes.push("The problem has no reference to check this answer with.".into());
        }
        outcome.notes.extend(note_on_rivals(solution));
        outcome.notes.extend(differences_from_leetcode(solution, &outcome));
        Ok(outcome)
    }
}

/// Notes on what is accepted although LeetCode would refuse it, or although it has the wrong type.
fn differences_from_leetcode(solution: &Solution, outcome: &Outcome) -> Vec<String> {
    let problem = &solution.problem;
    let mut notes = Vec::new();
    if problem.number.is_some() {
        let departures_of = |text: &str| solution.language.departures(&problem.signature.for_solution(), text);
        let mut departures = departures_of(&solution.source.text);
        // What the file seems to lack may be in a neighbour, as a class is in its header.
        if solution.has_neighbours() {
            let of_all_files = departures_of(&solution.source.whole_text());
            departures.retain(|departure| of_all_files.contains(departure));
        }
        for departure in departures {
            notes.push(format!("LeetCode would refuse this file, because {departure}."));
        }
    }
    let habits: BTreeSet<Habit> = outcome.cases.iter().filter_map(|case| case.habit).collect();
    notes.extend(habits.into_iter().map(Habit::note));
    notes
}

impl Referee<'_> {
    pub(super) fn run_case(&mut self, runner: &mut Runner, case: &Case) -> Result<CaseOutcome> {
        let reply = runner.ask(&case.input)?;
        self.verdict_on(case, reply, &runner.path)
    }

    /// An outcome for every case, in their order. Those that the policy leaves out are skipped.
    pub(super) fn run_cases(
        &mut self,
        runner: &mut Runner,
        cases: &[Case],
        policy: Policy,
        on_case: &dyn Fn(&CaseOutcome),
    ) -> Result<Vec<CaseOutcome>> {
        let path = runner.path.clone();
        let mut outcomes: Vec<CaseOutcome> = cases.iter().map(CaseOutcome::skipped).collect();
        let mut tally = Tally::default();
        for batch in batches(cases, policy) {
            if policy.isolate_hidden {
                runner.restart();
            }
            for stream in batch.chunk_by(|&left, &right| !cases[left].is_sweep() && !cases[right].is_sweep()) {
                let first = stream[0];
                if cases[first].is_sweep() {
                    outcomes[first] = self.run_sweep(runner, &cases[first])?;
                    on_case(&outcomes[first]);
                    tally.add(&outcomes[first]);
                } else {
                    let inputs: Vec<&str> = stream.iter().map(|&index| &*cases[index].input).collect();
                    runner.run(&inputs, |position, reply| {
                        let index = stream[position];
                        outcomes[index] = self.verdict_on(&cases[index], reply, &path)?;
                        on_case(&outcomes[index]);
                        tally.add(&outcomes[index]);
                        Ok(if tally.ends_the_run(policy) { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
                    })?;
                }
                if tally.ends_the_run(policy) {
                    return Ok(outcomes);
                }
            }
        }
        Ok(outcomes)
    }
}

/// The indices of the cases, in groups that may share a worker.
fn batches(cases: &[Case], policy: Policy) -> Vec<Vec<usize>> {
    let indices = 0..cases.len();
    if !policy.isolate_hidden {
        return vec![indices.collect()];
    }
    let (hidden, visible) = indices.partition(|&index| cases[index].hidden);
    vec![visible, hidden]
}

/// The failures of a run so far.
#[derive(Default)]
struct Tally {
    failures: usize,
    timeouts: usize,
    overflows: usize,
}

impl Tally {
    fn add(&mut self, case: &CaseOutcome) {
        let filled_stack = case.message.as_deref().is_some_and(|message| message.contains(STACK_OVERFLOW));
        match case.verdict {
            Verdict::Accepted | Verdict::Unchecked => return,
            Verdict::TimeLimit => self.timeouts += 1,
            Verdict::OutputLimit | Verdict::MemoryLimit => self.overflows += 1,
            Verdict::RuntimeError if filled_stack => self.overflows += 1,
            _ => {}
        }
        self.failures += 1;
    }

    fn ends_the_run(&self, policy: Policy) -> bool {
        if policy.fail_fast && self.failures > 0 {
            return true;
        }
        self.timeouts >= policy.timeouts || self.overflows.saturating_sub(FREE_OVERFLOWS) >= policy.timeouts
    }
}

fn note_on_rivals(solution: &Solution) -> Option<String> {
    if solution.rivals.is_empty() {
        return None;
    }
    let rivals = solution.rivals.join(" or ");
    Some(format!("The file may be meant for {rivals}. If so, name that problem with --problem."))
}

#[cfg(test)]
mod tests {
    use super::Verdict::{Accepted, MemoryLimit, OutputLimit, TimeLimit, WrongAnswer};
    use super::*;

    /// The index of the verdict after which the remaining cases are skipped.
    fn stops_at(policy: Policy, verdicts: &[Verdict]) -> Option<usize> {
        let mut tally = Tally::default();
        verdicts.iter().position(|&verdict| {
            tally.add(&CaseOutcome { verdict, ..CaseOutcome::skipped(&Case::unanswered("case", "[]")) });
            tally.ends_the_run(policy)
        })
    }

    #[test]
    fn only_the_failures_that_the_policy_names_end_a_run() {
        let usual = Policy::default();
        assert_eq!(stops_at(usual, &[WrongAnswer, Accepted, WrongAnswer]), None);
        assert_eq!(stops_at(usual, &[WrongAnswer, TimeLimit, Accepted]), Some(1));
        assert_eq!(stops_at(usual, &[OutputLimit; 5]), Some(2));
        assert_eq!(stops_at(usual, &[MemoryLimit, Accepted, OutputLimit, MemoryLimit]), Some(3));
        assert_eq!(stops_at(Policy { timeouts: 2, ..usual }, &[TimeLimit, Accepted, TimeLimit]), Some(2));
        assert_eq!(stops_at(Policy::UNTIL_FAILURE, &[Accepted, WrongAnswer, Accepted]), Some(1));
    }
}
