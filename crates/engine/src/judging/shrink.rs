//! Looks for the smallest legal input that fails as a given one did. The model proposes inputs, and this tries them.

use super::runner::Runner;
use super::{CaseOutcome, Referee};
use anyhow::Result;
use judge_model::inputs;
use judge_model::problem::{Case, Problem};
use judge_model::value::{Value, list_text};
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

const SHRINKING_TIME: Duration = Duration::from_secs(10);
/// A longer input that breaks a limit is large by nature, and each try may cost the whole limit.
const LONGEST_OVER_LIMIT: usize = 200;

pub struct Shrunk {
    /// The smallest failure found, which may be the one that was given.
    pub case: CaseOutcome,
    /// On how it was found.
    pub note: Option<String>,
}

pub fn shrink(runner: &mut Runner, referee: &mut Referee, failed: CaseOutcome) -> Result<Shrunk> {
    let problem = referee.problem;
    let deadline = Instant::now() + SHRINKING_TIME;
    let Some(failure) = &failed.failure else { return Ok(Shrunk { case: failed, note: None }) };
    let original = problem.signature.parse_input(&failure.input)?;
    if !failed.verdict.is_wrong_or_crashed() && failure.input.len() > LONGEST_OVER_LIMIT {
        return Ok(Shrunk { case: failed, note: None });
    }

    let mut shrinker = Shrinker { runner, referee, failed: &failed };
    if shrinker.reproduce(&failure.input, Explain::No)?.is_none() {
        let note = "This input passes alone, so something is kept between cases or left to chance.";
        return Ok(Shrunk { case: failed, note: Some(note.into()) });
    }
    let size_before = size(problem, &original);
    let smallest = shrinker.search(original, deadline)?;
    let size_after = size(problem, &smallest);
    let unfinished = if Instant::now() > deadline { ", as far as time allowed" } else { "" };

    let Some(case) = shrinker.reproduce(&list_text(&smallest), Explain::Yes)? else {
        return Ok(Shrunk { case: failed, note: None });
    };
    if size_after >= size_before {
        return Ok(Shrunk { case, note: None });
    }
    let unit = if problem.constraints.is_design { "calls" } else { "elements" };
    let note = format!("The input of {} is shrunk from {size_before} {unit} to {size_after}{unfinished}.", failed.name);
    Ok(Shrunk { case, note: Some(note) })
}

fn size(problem: &Problem, input: &[Value]) -> usize {
    if problem.constraints.is_design { input.len() } else { input.iter().map(Value::elements).sum() }
}

/// Whether the rules file is asked about a wrong cell, which is worth its cost only for the input that is shown.
enum Explain {
    No,
    Yes,
}

struct Shrinker<'a, 'r> {
    runner: &'a mut Runner,
    referee: &'a mut Referee<'r>,
    failed: &'a CaseOutcome,
}

impl Shrinker<'_, '_> {
    fn search(&mut self, original: Vec<Value>, deadline: Instant) -> Result<Vec<Value>> {
        let problem = self.referee.problem;
        let mut error = None;
        let mut still_fails = |input: &[Value]| match self.reproduce(&list_text(input), Explain::No) {
            Ok(outcome) => ControlFlow::Continue(outcome.is_some()),
            Err(cause) => {
                error = Some(cause);
                ControlFlow::Break(())
            }
        };
        let smallest = inputs::shrink(&problem.constraints, original, &mut still_fails, &|| Instant::now() >= deadline);
        match error {
            Some(error) => Err(error),
            None => Ok(smallest),
        }
    }

    /// The outcome on `input`, if that is legal and fails with the same verdict.
    fn reproduce(&mut self, input: &str, explain: Explain) -> Result<Option<CaseOutcome>> {
        let Some(case) = self.case_for(input)? else { return Ok(None) };
        self.referee.reasons_left = match explain {
            Explain::No => 0,
            Explain::Yes => 1,
        };
        let outcome = self.referee.run_case(self.runner, &case)?;
        if outcome.verdict != self.failed.verdict {
            return Ok(None);
        }
        // It must fail by itself too, and not through what earlier inputs left behind.
        self.runner.restart();
        let alone = self.referee.run_case(self.runner, &case)?;
        if alone.verdict != self.failed.verdict {
            return Ok(None);
        }
        Ok(Some(CaseOutcome { generated: self.failed.generated, ..outcome }))
    }

    /// None if the rules file forbids the input, or the reference has no answer to it.
    fn case_for(&mut self, input: &str) -> Result<Option<Case>> {
        if self.referee.rules.violation(input)?.is_some() {
            return Ok(None);
        }
        let CaseOutcome { name, hidden, weight, .. } = self.failed;
        let mut case = Case { hidden: *hidden, weight: *weight, ..Case::unanswered(name, input) };
        let needs_answer = self.failed.failure.as_ref().is_some_and(|failure| failure.expected.is_some());
        if needs_answer && self.referee.complete(std::slice::from_mut(&mut case)).is_err() {
            return Ok(None);
        }
        Ok(Some(case))
    }
}
