//! Looks further into a verdict, and puts what it finds in notes. No verdict changes here.

use super::runner::Runner;
use super::{Judge, Outcome, Suite, Verdict};
use crate::language::{Built, CrashCause, Mode};
use crate::process::{Budget, Ending};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::driver::defined_rules;
use judge_model::problem::{Case, Catalogue, Origin, Problem, rules_path};
use judge_model::value::split_array;
use std::ops::ControlFlow;
use std::sync::Arc;

impl Judge {
    /// What costs no build: shrinks a generated failure, and notes its likely causes.
    pub fn diagnose(&self, solution: &Solution, suite: &Suite, outcome: &mut Outcome) -> Result<()> {
        let Some(first) = outcome.cases.iter().position(|case| case.failure.is_some()) else { return Ok(()) };
        let Ok(program) = self.program(solution)? else { return Ok(()) };
        let (problem, case) = (&solution.problem, &suite.cases[first]);
        let (mut referee, mut runner) = (self.referee(problem), self.runner(solution, &program, self.budget(problem)));
        let repeatable = matches!(outcome.verdict, Verdict::WrongAnswer | Verdict::RuntimeError);
        if repeatable
            && first > 0
            && referee.verdict_on(case, runner.ask(&case.input)?, &outcome.solution)?.failure.is_none()
        {
            outcome.notes.push(format!(
                "Case {} passes alone, so something is kept between cases or left to chance; a static keeps its value, as on LeetCode.",
                case.name
            ));
        } else if repeatable && case.generated.is_some() {
            let (smaller, note) = self.shrink(solution, &mut runner, &mut referee, outcome.cases[first].clone())?;
            outcome.cases[first] = smaller;
            outcome.notes.extend(note);
        }
        // Hand-written cases are not held to the constraints when they are loaded.
        if case.generated.is_none()
            && let Ok(Some(violation)) = referee.violation(&case.input)
        {
            outcome.notes.push(format!("Case {} is outside the problem's constraints: {violation}.", case.name));
        }
        outcome.notes.extend(unchanged_argument(outcome));
        outcome
            .notes
            .extend(lost_checker(problem, &self.tools.catalogue).filter(|_| outcome.verdict == Verdict::WrongAnswer));
        Ok(())
    }

    /// Reruns with overflow checks: the shown case if the solution failed, and all of them if not.
    pub fn overflow_note(&self, solution: &Solution, suite: &Suite, outcome: &Outcome) -> Result<Option<String>> {
        let shown = outcome.featured().map(|index| &outcome.cases[index]);
        let cases: Vec<Case> = match (outcome.verdict, shown) {
            (Verdict::Accepted, _) => suite.cases.clone(),
            // A crash that has its line already may still come from a wrapped index.
            (Verdict::WrongAnswer | Verdict::RuntimeError, Some(case))
                if !case
                    .message
                    .iter()
                    .any(|message| solution.language.crash_cause(message) == CrashCause::Evident) =>
            {
                Vec::from_iter(case.failure.as_ref().map(|failure| Case::unanswered(&case.name, &failure.input)))
            }
            _ => return Ok(None),
        };
        // A missing compiler must not spoil the verdict on a linked solution.
        let Ok(Built::Ready(program)) = self.build(solution, Mode::Checked) else { return Ok(None) };
        let mut note = None;
        let inputs = Vec::from_iter(cases.iter().map(|case| &*case.input));
        // Reading a backtrace takes memory that the solution should not be charged for.
        let budget =
            Budget { memory: self.generous_budget(&solution.problem).memory, ..self.budget(&solution.problem) };
        self.runner(solution, &program, budget).run(&inputs, |index, reply| {
            let Ending::Crash { message, .. } = &reply.ending else {
                return Ok(if matches!(reply.ending, Ending::Answer(_)) {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                });
            };
            let (path, name) = (&outcome.solution, &cases[index].name);
            let line = Runner::line_in(message, path);
            let place = line.map_or(path.clone(), |line| format!("{path}:{line}"));
            note = match solution.language.crash_cause(message) {
                CrashCause::Overflow(what) => Some(format!(
                    "Arithmetic overflows at {place} on case {name} ({what}); the number wraps, as on LeetCode."
                )),
                _ => line
                    .filter(|_| shown.is_some_and(|case| case.line.is_none() && case.verdict == Verdict::RuntimeError))
                    .map(|_| format!("The panic comes from {place}.")),
            };
            Ok(ControlFlow::Break(()))
        })?;
        Ok(note)
    }
}

fn unchanged_argument(outcome: &Outcome) -> Option<String> {
    let function = outcome.problem.signature.function().filter(|_| outcome.verdict == Verdict::WrongAnswer)?;
    let index = function.mutated()?;
    let mut failures = outcome.cases.iter().filter_map(|case| case.failure.as_ref());
    let unchanged = failures.all(|failure| {
        split_array(&failure.input).is_ok_and(|arguments| failure.actual.as_deref() == arguments.get(index).copied())
    });
    unchanged.then(|| {
        format!(
            "The argument `{}` is unchanged after the call; the answer is what you leave in it.",
            function.params[index].name
        )
    })
}

/// A workspace's copy of a bundled problem inherits nothing, so it may reject answers that the original accepts.
fn lost_checker(problem: &Problem, catalogue: &Arc<Catalogue>) -> Option<String> {
    let path = rules_path(&problem.id);
    let bundled = Origin::Bundled(catalogue.clone()).read(&path).ok()?.filter(|_| problem.rules.is_none())?;
    defined_rules(&bundled.text).contains(&"check").then(|| {
        format!(
            "{} replaces a bundled problem that has several right answers, and lacks its checker, {path}.",
            problem.path
        )
    })
}
