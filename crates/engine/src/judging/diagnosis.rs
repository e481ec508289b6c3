//! Looks further into a verdict, and puts what it finds in notes. No verdict changes here.

use super::runner::place_in;
use super::shrink::shrink;
use super::{CaseOutcome, Failure, Judge, Outcome, Suite, Verdict};
use crate::language::{Built, CrashCause, Mode, defined_rules};
use crate::process::{Budget, Ending, Program};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::{Case, Catalogue, Origin, Problem, rules_path};
use judge_model::value::split_array;
use std::ops::ControlFlow;
use std::sync::Arc;

struct Crash {
    case_name: String,
    message: String,
}

impl Judge {
    /// Shrinks a generated failure, and notes its likely causes. None of this needs another build.
    pub fn diagnose(&self, solution: &Solution, program: &Program, suite: &Suite, outcome: &mut Outcome) -> Result<()> {
        let Some(first) = outcome.cases.iter().position(|case| case.failure.is_some()) else { return Ok(()) };
        let problem = &solution.problem;
        let case = &suite.cases[first];
        let mut referee = self.referee(problem);

        if outcome.verdict.is_wrong_or_crashed() {
            let mut runner = self.runner(solution, program, self.budget(problem))?;
            // Shrinking looks into that for the sweep, whose failure may be any of its inputs.
            let passes_alone = first > 0 && !case.is_sweep() && referee.run_case(&mut runner, case)?.failure.is_none();
            if passes_alone {
                outcome.notes.push(format!(
                    "Case {} passes alone, so something is kept between cases or left to chance; a static keeps its value, as on LeetCode.",
                    case.name
                ));
            } else if case.generated.is_some() {
                let shrunk = shrink(&mut runner, &mut referee, outcome.cases[first].clone())?;
                outcome.cases[first] = shrunk.case;
                outcome.notes.extend(shrunk.note);
            }
        }
        // Hand-written cases are not held to the constraints when they are loaded.
        if case.generated.is_none()
            && let Ok(Some(violation)) = referee.violation(&case.input)
        {
            outcome.notes.push(format!("Case {} is outside the problem's constraints: {violation}.", case.name));
        }
        if outcome.verdict == Verdict::WrongAnswer {
            let is_reference = Solution::reference(problem)
                .is_ok_and(|reference| reference.source.whole_text() == solution.source.whole_text());
            let is_written = case.generated.is_none();
            if is_written && !is_reference && !referee.contradictions(std::slice::from_ref(case))?.is_empty() {
                let name = &case.name;
                outcome
                    .notes
                    .push(format!("The reference fails case {name} too, so its expected answer may be wrong."));
            }
            outcome.notes.extend(unchanged_argument(outcome));
            outcome.notes.extend(lost_checker(problem, &self.tools.catalogue));
        }
        Ok(())
    }

    /// Reruns with overflow checks: the shown case if the solution failed, and all of them if not.
    pub fn overflow_note(&self, solution: &Solution, suite: &Suite, outcome: &Outcome) -> Result<Option<String>> {
        let shown = outcome.featured().map(|index| &outcome.cases[index]);
        let cases = if outcome.verdict == Verdict::Accepted {
            suite.cases.clone()
        } else if let Some(case) = shown
            && let Some(failure) = &case.failure
            && may_come_from_overflow(solution, case)
        {
            vec![Case::unanswered(&case.name, &failure.input)]
        } else {
            return Ok(None);
        };
        // A missing compiler must not spoil the verdict on a linked solution.
        let Ok(Built::Ready(program)) = self.build(solution, Mode::Checked) else { return Ok(None) };
        let Some(Crash { case_name, message }) = self.first_crash(solution, &program, &cases)? else { return Ok(None) };

        let known_place = place_in(&message, &solution.source);
        let place = known_place.as_ref().unwrap_or(&outcome.solution);
        if let CrashCause::Overflow(what) = solution.language.crash_cause(&message) {
            return Ok(Some(format!(
                "Arithmetic overflows at {place} on case {case_name} ({what}); the number wraps, as on LeetCode."
            )));
        }
        let has_place =
            |case: &CaseOutcome| place_in(case.message.as_deref().unwrap_or_default(), &solution.source).is_some();
        let crashed_without_line = shown.is_some_and(|case| case.verdict == Verdict::RuntimeError && !has_place(case));
        if crashed_without_line && known_place.is_some() {
            return Ok(Some(format!("The panic comes from {place}.")));
        }
        Ok(None)
    }

    /// None if every case gets an answer, or if one breaks a limit first.
    fn first_crash(&self, solution: &Solution, program: &Program, cases: &[Case]) -> Result<Option<Crash>> {
        let time = self.budget(&solution.problem).time;
        // Reading a backtrace takes memory that the solution should not be charged for.
        let memory = self.generous_budget(&solution.problem).memory;
        let mut names = Vec::new();
        let mut inputs = Vec::new();
        for case in cases {
            for member in case.each_input() {
                names.push(&case.name);
                inputs.push(&*member.input);
            }
        }
        let mut crash = None;
        self.runner(solution, program, Budget { time, memory })?.run(&inputs, |index, reply| match reply.ending {
            Ending::Answer(_) => Ok(ControlFlow::Continue(())),
            Ending::Crash { message, .. } => {
                crash = Some(Crash { case_name: names[index].clone(), message });
                Ok(ControlFlow::Break(()))
            }
            _ => Ok(ControlFlow::Break(())),
        })?;
        Ok(crash)
    }
}

/// Even a crash that has its line already may come from a wrapped index.
fn may_come_from_overflow(solution: &Solution, case: &CaseOutcome) -> bool {
    let is_evident = |message: &str| solution.language.crash_cause(message) == CrashCause::Evident;
    case.verdict.is_wrong_or_crashed() && !case.message.as_deref().is_some_and(is_evident)
}

/// For a solution that should change an argument in place, and left it as it was in every case that failed.
fn unchanged_argument(outcome: &Outcome) -> Option<String> {
    let function = outcome.problem.signature.function()?;
    let index = function.mutated()?;
    let is_unchanged = |failure: &Failure| match split_array(&failure.input) {
        Ok(arguments) => failure.actual.as_deref() == arguments.get(index).copied(),
        Err(_) => false,
    };
    let mut failures = outcome.cases.iter().filter_map(|case| case.failure.as_ref());
    if !failures.all(is_unchanged) {
        return None;
    }
    let name = &function.params[index].name;
    Some(format!("The argument `{name}` is unchanged after the call; the answer is what you leave in it."))
}

/// A workspace's copy of a bundled problem inherits nothing, so it may reject answers that the original accepts.
fn lost_checker(problem: &Problem, catalogue: &Arc<Catalogue>) -> Option<String> {
    if problem.rules.is_some() {
        return None;
    }
    let path = rules_path(&problem.id);
    let Ok(Some(bundled_rules)) = Origin::Bundled(catalogue.clone()).read(&path) else { return None };
    if !defined_rules(&bundled_rules).contains(&"check") {
        return None;
    }
    Some(format!(
        "{} replaces a bundled problem that has several right answers, and lacks its checker, {path}.",
        problem.path
    ))
}
