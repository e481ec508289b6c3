//! Turns the judge's own proposals into legal cases, and drops the rest.
//!
//! No recipe asked for these inputs, so one that is illegal, or on which the rules file or the reference fails, is no
//! error.

use super::Row;
use crate::judging::referee::expected_answer;
use crate::judging::rules::Draft;
use crate::judging::{Referee, Usage};
use crate::process::Ending;
use anyhow::Result;
use judge_model::problem::Case;
use judge_model::problem::file::Size;
use judge_model::value::{Value, list_text};
use judge_runtime::Random;
use std::ops::ControlFlow;

impl Referee<'_> {
    /// A rules file with only `generate` may keep a promise that nothing else knows of, so every input goes through it.
    pub(super) fn knows_what_is_legal(&self) -> bool {
        !self.rules.defines("generate") || self.rules.defines("validate") || self.problem.complete_constraints
    }

    /// For each proposal, which must meet the constraints, the legal input that it is or becomes.
    pub(super) fn admit(&mut self, proposals: &[Vec<Value>], random: &mut Random) -> Result<Vec<Option<String>>> {
        let texts = proposals.iter().map(|input| list_text(input));
        if self.knows_what_is_legal() {
            return self.keep_valid(texts.map(Some).collect());
        }
        let drafts: Vec<Draft> = texts.map(|input| Draft { seed: random.bits(), kind: "random", input }).collect();
        self.admit_reshaped(&drafts)
    }

    /// For each draft, the legal input that `generate` in the rules file makes of it.
    pub(super) fn admit_reshaped(&mut self, drafts: &[Draft]) -> Result<Vec<Option<String>>> {
        let problem = self.problem;
        let within_constraints = |text: Option<String>| {
            let input = problem.signature.parse_input(&text?).ok()?;
            problem.constraints.violation(&input).is_none().then(|| list_text(&input))
        };
        let reshaped = self.rules.try_generate(drafts)?;
        self.keep_valid(reshaped.into_iter().map(within_constraints).collect())
    }

    fn keep_valid(&mut self, mut inputs: Vec<Option<String>>) -> Result<Vec<Option<String>>> {
        let present: Vec<&str> = inputs.iter().flatten().map(String::as_str).collect();
        let verdicts = self.rules.try_validate(&present)?;
        for (input, is_valid) in inputs.iter_mut().filter(|input| input.is_some()).zip(verdicts) {
            if !is_valid {
                *input = None;
            }
        }
        Ok(inputs)
    }

    /// A hidden case for each input, until the answers pass `most_bytes` in all or the reference breaks a limit.
    pub(super) fn try_answers(&mut self, inputs: &[&str], size: Size, most_bytes: usize) -> Result<Vec<Row>> {
        let problem = self.problem;
        if problem.imported.is_some() {
            let mut rows = self.answers_in_time(inputs, size)?;
            let mut bytes = 0;
            let fitting = rows.iter().take_while(|row| {
                let has_room = bytes <= most_bytes;
                bytes += row.case.expected.first().map_or(0, |answer| answer.len());
                has_room
            });
            rows.truncate(fitting.count());
            return Ok(rows);
        }
        let mut rows = Vec::new();
        let mut bytes = 0;
        let abandoned = self.abandoned.clone();
        self.reference()?.run(inputs, |index, reply| {
            abandoned.check()?;
            let mut case = Case { hidden: true, ..Case::unanswered("", inputs[index]) };
            if let Ok(answer) = expected_answer(problem, &case.input, &reply.ending) {
                bytes += answer.len();
                case.expected.push(answer.into());
            }
            rows.push(Row { reference_failed: case.expected.is_empty(), case, usage: Usage::of(reply.figures) });
            let is_cheap_to_go_on = matches!(reply.ending, Ending::Answer(_) | Ending::Crash { .. });
            Ok(if is_cheap_to_go_on && bytes <= most_bytes {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        })?;
        Ok(rows)
    }
}
