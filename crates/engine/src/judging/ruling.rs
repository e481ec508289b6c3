//! The referee's verdict on one reply. This is the only place where a case is accepted.
//!
//! Text equal to an expected answer is accepted unparsed. Otherwise the rules file's checker decides if there is one,
//! and `mismatch.rs` if not.

use super::mismatch::{Answer, Mismatch, mismatch, name_call};
use super::runner::line_in;
use super::wrong_type::{WrongType, read_reply};
use super::{CaseOutcome, Failure, Referee, Usage, Verdict};
use crate::process::{Ending, Reply};
use anyhow::{Result, bail};
use judge_model::driver::wire;
use judge_model::problem::{Case, Signature};
use judge_model::value::Value;
use std::sync::Arc;

impl Referee<'_> {
    /// The verdict on a reply of the solution at `path`.
    pub(super) fn verdict_on(&mut self, case: &Case, reply: Reply, path: &str) -> Result<CaseOutcome> {
        let outcome =
            CaseOutcome { usage: Usage::of(reply.figures), output: reply.prints, ..CaseOutcome::skipped(case) };
        let mut failure = Failure::of(case);
        match reply.ending {
            Ending::Answer(text) => self.verdict_on_answer(case, &text, path, outcome),
            Ending::Crash { mut message, call } => {
                let line = line_in(&message, path);
                if self.problem.constraints.is_design
                    && let Some(call) = call
                {
                    failure.call = Some(call);
                    message = format!("{}: {message}", name_call(&case.input, call));
                }
                Ok(CaseOutcome { line, ..outcome.failed(Verdict::RuntimeError, message, failure) })
            }
            Ending::BadQuestion(message) => Ok(outcome.failed(Verdict::WrongAnswer, message, failure)),
            Ending::OverTime(message) => Ok(outcome.failed(Verdict::TimeLimit, message, failure)),
            Ending::OverMemory(message) => Ok(outcome.failed(Verdict::MemoryLimit, message, failure)),
            Ending::OverOutput(message) => Ok(outcome.failed(Verdict::OutputLimit, message, failure)),
        }
    }

    /// The verdict on an answer that a person wrote, given as canonical text.
    pub fn appraise(&mut self, case: &Case, answer: &str) -> Result<CaseOutcome> {
        let outcome = CaseOutcome::skipped(case);
        // A checker that looks at nodes has none to see in a written answer.
        if self.checks_after() && case.expected.iter().any(|expected| **expected == *answer) {
            return Ok(CaseOutcome { verdict: Verdict::Accepted, ..outcome });
        }
        let answer = Answer::whole(self.problem.signature.parse_answer(&case.input, answer)?);
        let mut failure = Failure::of(case);
        match self.fault_in_answer(case, answer, &mut failure)? {
            Some(message) => Ok(outcome.failed(Verdict::WrongAnswer, message, failure)),
            None => Ok(CaseOutcome { verdict: Verdict::Accepted, ..outcome }),
        }
    }

    fn has_checker(&self) -> bool {
        self.rules.defines("check")
    }

    fn checks_after(&self) -> bool {
        self.problem.signature.function().is_some_and(|function| function.check_after)
    }

    /// Completes an `outcome` that has the figures and prints of the reply.
    fn verdict_on_answer(&mut self, case: &Case, text: &str, path: &str, outcome: CaseOutcome) -> Result<CaseOutcome> {
        let mut failure = Failure::of(case);
        self.ensure_checker_exists()?;
        if !self.has_checker() && !case.expected.is_empty() {
            // Where a reply holds more than the answer, equal text would be a coincidence.
            if self.problem.signature.replies_with_answer_alone()
                && case.expected.iter().any(|expected| **expected == *text)
            {
                return Ok(CaseOutcome {
                    verdict: Verdict::Accepted,
                    answered: input_and_answer(case, text),
                    ..outcome
                });
            }
            if text.len() > longest_plausible_answer(case) {
                let message = format!("the answer is {} bytes long, far longer than the right one", text.len());
                return Ok(outcome.failed(Verdict::WrongAnswer, message, failure));
            }
        }
        let (answer, habit) = match read_reply(self.problem, &case.input, text, path) {
            Ok(read) => read,
            Err(WrongType { message, call }) => {
                return Ok(outcome.failed(Verdict::WrongAnswer, message, Failure { call, ..failure }));
            }
        };
        let outcome = CaseOutcome { habit, ..outcome };
        if case.expected.is_empty() && answer.bad_prefix.is_none() {
            let answered = input_and_answer(case, &answer.value.to_string());
            return Ok(CaseOutcome { verdict: Verdict::Unchecked, answered, ..outcome });
        }
        if let Some(message) = self.fault_in_answer(case, answer, &mut failure)? {
            return Ok(outcome.failed(Verdict::WrongAnswer, message, failure));
        }
        let answered = input_and_answer(case, failure.actual.as_deref().unwrap_or(text));
        Ok(CaseOutcome { verdict: Verdict::Accepted, answered, ..outcome })
    }

    fn ensure_checker_exists(&self) -> Result<()> {
        let reason = match &self.problem.signature {
            _ if self.has_checker() => return Ok(()),
            Signature::Function(function) if function.check_after => "check_after",
            Signature::Class(class) if class.random_type().is_some() => "a random method",
            _ => return Ok(()),
        };
        bail!("{}: it has {reason}, so its rules file must define `check`; add that", self.problem.path)
    }

    /// What is wrong with an answer, if it matches no expected one. The details go into `failure`.
    fn fault_in_answer(&mut self, case: &Case, answer: Answer, failure: &mut Failure) -> Result<Option<String>> {
        let actual_text = failure.actual.insert(answer.value.to_string());
        failure.returned = answer.returned;
        if let Some(message) = &answer.bad_prefix {
            return Ok(Some(message.clone()));
        }
        let mut first_mismatch = None;
        for expected in &case.expected {
            let Some(found) = self.compare(&case.input, expected, &answer, actual_text)? else { return Ok(None) };
            first_mismatch.get_or_insert(found);
        }
        let Some(Mismatch { message, call, cell }) = first_mismatch else {
            bail!("case {:?} has no expected answer", case.name);
        };

        failure.call = call;
        failure.by_checker = self.has_checker() && call.is_none();
        if let Some(cell) = cell
            && self.reasons_left > 0
        {
            self.reasons_left -= 1;
            failure.reason = self.rules.explain(&case.input, cell)?;
        }
        match case.expected.len() {
            1 => Ok(Some(message)),
            count => Ok(Some(format!("none of the {count} right answers; against the first, {message}"))),
        }
    }

    fn compare(&mut self, input: &str, expected: &str, actual: &Answer, actual_text: &str) -> Result<Option<Mismatch>> {
        let signature = &self.problem.signature;
        // A checker takes a node as its value, so it cannot be shown that there is none.
        let lacks_a_node = expected == "null" || actual.value == Value::Null;
        if !self.has_checker() || lacks_a_node {
            return Ok(mismatch(self.problem, input, &signature.parse_answer(input, expected)?, &actual.value));
        }
        if let Some((_, expected_draws)) = signature.settled_and_drawn(input, expected)
            && let Some((_, actual_draws)) = signature.settled_and_drawn(input, actual_text)
        {
            let settled = mismatch(self.problem, input, &signature.parse_answer(input, expected)?, &actual.value);
            if settled.is_some() {
                return Ok(settled);
            }
            return Ok(self.rules.check_draws(input, &expected_draws, &actual_draws)?.map(Mismatch::new));
        }
        let aftermath = match &actual.aftermath {
            Some(aftermath) => aftermath,
            None if self.checks_after() => &wire::untraced_aftermath(input),
            None => "[]",
        };
        Ok(self.rules.check(input, expected, actual_text, aftermath)?.map(Mismatch::new))
    }
}

/// In bytes. Parsing and keeping a flood of items for every case would exhaust the judge's own memory.
fn longest_plausible_answer(case: &Case) -> usize {
    let expected_bytes: usize = case.expected.iter().map(|expected| expected.len()).sum();
    (1 << 20) + 32 * (case.input.len() + expected_bytes)
}

/// What is kept to show of a case that passed.
fn input_and_answer(case: &Case, answer: &str) -> Option<[Arc<str>; 2]> {
    if case.hidden {
        return None;
    }
    let answer = match case.expected.first() {
        // An answer that is the expected text shares its memory.
        Some(expected) if **expected == *answer => expected.clone(),
        _ => answer.into(),
    };
    Some([case.input.clone(), answer])
}
