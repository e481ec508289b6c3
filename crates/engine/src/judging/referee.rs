//! What knows a problem's truth: which inputs are legal, what the reference
//! answers, and whether a reply is right. Its workers tie it to one thread.

use super::mismatch::{Answer, mismatch, name_call, read_answer};
use super::rules::Rules;
use super::runner::Runner;
use super::{CaseOutcome, Failure, Judge, Usage, Verdict};
use crate::process::{Ending, Reply};
use crate::workspace::Solution;
use anyhow::{Result, anyhow, bail};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::shortened;
use std::ops::ControlFlow;
use std::sync::Arc;

/// Only this many wrong cells are explained for one solution, because a reason may be costly.
const MOST_REASONS: usize = 30;

pub struct Referee<'a> {
    judge: &'a Judge,
    pub(super) problem: &'a Arc<Problem>,
    pub(super) rules: Rules<'a>,
    reference: Option<Runner>,
    /// How many more wrong cells it will explain.
    pub(super) reasons: usize,
}

impl Judge {
    pub fn referee<'a>(&'a self, problem: &'a Arc<Problem>) -> Referee<'a> {
        Referee { judge: self, problem, rules: Rules::new(self, problem), reference: None, reasons: MOST_REASONS }
    }
}

impl Referee<'_> {
    /// Why a canonical input is illegal, by the constraints or the rules file.
    pub fn violation(&mut self, input: &str) -> Result<Option<String>> {
        match self.problem.constraints.violation(&self.problem.signature.parse_input(input)?) {
            None => Ok(self.rules.validate(&[input])?.pop().flatten()),
            violation => Ok(violation),
        }
    }

    pub(super) fn reference(&mut self) -> Result<&mut Runner> {
        let runner = match self.reference.take() {
            Some(runner) => runner,
            None => {
                let solution = Solution::reference(self.problem)?;
                let failed =
                    |message| anyhow!("the reference of {} does not compile; mend it\n{message}", self.problem.id);
                let program = self.judge.program(&solution)?.map_err(|error| failed(error.message))?;
                self.judge.runner(&solution, &program, self.judge.generous_budget(self.problem))
            }
        };
        Ok(self.reference.insert(runner))
    }

    /// The reference's answer to each canonical input, and what it used.
    pub fn answers(&mut self, inputs: &[&str]) -> Result<Vec<(Arc<str>, Usage)>> {
        let (problem, mut answers) = (self.problem, Vec::with_capacity(inputs.len()));
        self.reference()?.run(inputs, |index, reply| {
            let answer = match &reply.ending {
                Ending::Answer(text) => canonical(problem, inputs[index], text),
                failure => Err(failure.complaint().to_owned()),
            };
            let answer = answer.map_err(|why| {
                let input = shortened(inputs[index], 300);
                anyhow!("the reference of {} failed, which is the problem's fault; mend it, or the input\n{why}\non {input}", problem.id)
            })?;
            answers.push((answer.into(), Usage { time: reply.figures.time, memory: reply.figures.heap }));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(answers)
    }

    /// Gives each case that has no expected answer the reference's.
    pub fn complete(&mut self, cases: &mut [Case]) -> Result<()> {
        let mut open: Vec<&mut Case> = cases.iter_mut().filter(|case| case.expected.is_empty()).collect();
        if self.problem.signature.round_trip().is_some() {
            open.drain(..).for_each(|case| case.expected.push(case.input[1..case.input.len() - 1].into()));
        }
        if let Some(first) = open.first().filter(|_| self.problem.reference.is_none()) {
            bail!(
                "{}: case {:?} has no `expected`, and there is no `reference` to supply it; add either",
                self.problem.path,
                first.name
            );
        }
        if !open.is_empty() {
            let answers = self.answers(&Vec::from_iter(open.iter().map(|case| &*case.input)))?;
            open.into_iter().zip(answers).for_each(|(case, (answer, _))| case.expected.push(answer));
        }
        Ok(())
    }

    /// The verdict on a reply of the solution at `path`.
    pub(super) fn verdict_on(&mut self, case: &Case, reply: Reply, path: &str) -> Result<CaseOutcome> {
        let usage = Usage { time: reply.figures.time, memory: reply.figures.heap };
        let outcome =
            CaseOutcome { verdict: Verdict::Accepted, usage, output: reply.prints, ..CaseOutcome::skipped(case) };
        let mut failure = Failure::of(case);
        let mut line = None;
        let (verdict, message) = match reply.ending {
            Ending::Answer(text) => match self.fault_in(case, &text, &mut failure)? {
                None if case.hidden => return Ok(outcome),
                None => {
                    // An answer that is the expected text shares its memory.
                    let given = failure.actual.unwrap_or(text);
                    let answer =
                        failure.expected.filter(|expected| **expected == given).unwrap_or_else(|| given.into());
                    return Ok(CaseOutcome { answered: Some([failure.input, answer]), ..outcome });
                }
                Some(message) => (Verdict::WrongAnswer, message),
            },
            Ending::Crash { message, call } => {
                (line, failure.call) =
                    (Runner::line_in(&message, path), call.filter(|_| self.problem.constraints.is_design));
                let during = failure.call.map(|call| format!("{}: ", name_call(&case.input, call)));
                (Verdict::RuntimeError, during.unwrap_or_default() + &message)
            }
            Ending::OverTime(message) => (Verdict::TimeLimit, message),
            Ending::OverMemory(message) => (Verdict::MemoryLimit, message),
            Ending::OverOutput(message) => (Verdict::OutputLimit, message),
        };
        Ok(CaseOutcome { verdict, message: Some(message), line, failure: Some(failure), ..outcome })
    }

    /// What is wrong with an answer, if anything. The details go into `failure`.
    fn fault_in(&mut self, case: &Case, text: &str, failure: &mut Failure) -> Result<Option<String>> {
        let (problem, has_checker) = (self.problem, self.rules.defines("check"));
        let is_pair = problem.signature.function().is_some_and(|function| function.replies_with_pair());
        if !has_checker && !is_pair && case.expected.iter().any(|expected| **expected == *text) {
            return Ok(None);
        }
        // Parsing and keeping a flood of items for every case would exhaust the judge's own memory.
        let due = case.input.len() + case.expected.iter().map(|expected| expected.len()).sum::<usize>();
        if !has_checker && text.len() > (1 << 20) + 32 * due {
            return Ok(Some(format!("the answer is {} bytes long, far longer than the right one", text.len())));
        }
        let answer = match read_answer(problem, &case.input, text) {
            Ok(answer) => answer,
            Err(fault) => {
                return Ok(Some(format!("the answer {} is not of the right type: {fault}", shortened(text, 60))));
            }
        };
        self.fault_in_answer(case, answer, failure)
    }

    /// The verdict on an answer that a person wrote, given as canonical text.
    pub fn appraise(&mut self, case: &Case, answer: &str) -> Result<CaseOutcome> {
        let (value, mut failure) = (self.problem.signature.parse_answer(&case.input, answer)?, Failure::of(case));
        let message = self.fault_in_answer(case, Answer { value, returned: None, bad_prefix: None }, &mut failure)?;
        let verdict = if message.is_some() { Verdict::WrongAnswer } else { Verdict::Accepted };
        Ok(CaseOutcome {
            verdict,
            failure: message.is_some().then_some(failure),
            message,
            ..CaseOutcome::skipped(case)
        })
    }

    fn fault_in_answer(&mut self, case: &Case, answer: Answer, failure: &mut Failure) -> Result<Option<String>> {
        let (problem, has_checker) = (self.problem, self.rules.defines("check"));
        let actual = &*failure.actual.insert(answer.value.to_string());
        failure.returned = answer.returned;
        if answer.bad_prefix.is_some() {
            return Ok(answer.bad_prefix);
        }
        let mut first = None;
        for expected in &case.expected {
            let fault = match has_checker {
                true => self.rules.check(&case.input, expected, actual)?.map(|why| (why, None, None)),
                false => {
                    let expected = problem.signature.parse_answer(&case.input, expected)?;
                    mismatch(problem, &case.input, &expected, &answer.value)
                        .map(|found| (found.message, found.call, found.cell))
                }
            };
            let Some(fault) = fault else { return Ok(None) };
            first.get_or_insert(fault);
        }
        let (mut message, call, cell) = first.ok_or_else(|| anyhow!("case {:?} has no expected answer", case.name))?;
        (failure.call, failure.by_checker) = (call, has_checker);
        if let Some(cell) = cell.filter(|_| self.reasons > 0) {
            self.reasons -= 1;
            failure.reason = self.rules.explain(&case.input, cell)?;
        }
        if case.expected.len() > 1 {
            message = format!("none of the {} right answers; against the first, {message}", case.expected.len());
        }
        Ok(Some(message))
    }
}

/// The reference's reply as an expected answer.
fn canonical(problem: &Problem, input: &str, text: &str) -> Result<String, String> {
    if problem.signature.function().is_some_and(|function| !function.replies_with_pair()) {
        return problem.signature.canonical_answer(input, text).map_err(|fault| fault.to_string());
    }
    let answer = read_answer(problem, input, text).map_err(|fault| fault.to_string())?;
    answer.bad_prefix.map_or_else(|| Ok(answer.value.to_string()), Err)
}
