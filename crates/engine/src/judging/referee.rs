//! Knows a problem's truth: which inputs are legal, and what the reference answers. `ruling.rs` adds whether a reply
//! is right, and `draw.rs` the making of legal inputs. Its workers tie a referee to one thread.

use super::rules::Rules;
use super::runner::Runner;
use super::wrong_type::read_reply;
use super::{Judge, Usage};
use crate::concurrency::Cancel;
use crate::process::{Budget, Ending, Program};
use crate::workspace::Solution;
use anyhow::{Result, bail};
use judge_model::problem::file::Size;
use judge_model::problem::{Case, Problem};
use judge_model::support::text::shortened;
use judge_model::value::items_text;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

/// Only this many wrong cells are explained for one solution, because a reason may be costly.
const MOST_REASONS: usize = 30;

pub struct Referee<'a> {
    pub(super) judge: &'a Judge,
    pub(super) problem: &'a Arc<Problem>,
    pub(super) rules: Rules<'a>,
    /// Built when it is first needed.
    reference: Option<Runner>,
    /// The reference under a short time limit, and that limit.
    hurried_reference: Option<(Duration, Runner)>,
    /// The latest size at which an imported problem's reference ran out of time.
    pub(super) too_slow_at: Option<Size>,
    /// How many more wrong cells it will explain.
    pub(super) reasons_left: usize,
    /// Set when the cases that it is making will not be used.
    pub(super) abandoned: Cancel,
}

impl Judge {
    pub fn referee<'a>(&'a self, problem: &'a Arc<Problem>) -> Referee<'a> {
        Referee {
            judge: self,
            problem,
            rules: Rules::new(self, problem),
            reference: None,
            hurried_reference: None,
            too_slow_at: None,
            reasons_left: MOST_REASONS,
            abandoned: Cancel::default(),
        }
    }
}

impl Referee<'_> {
    /// Why a canonical input is illegal, by the constraints or the rules file.
    pub fn violation(&mut self, input: &str) -> Result<Option<String>> {
        let values = self.problem.signature.parse_input(input)?;
        if let Some(violation) = self.problem.constraints.violation(&values) {
            return Ok(Some(violation));
        }
        self.rules.violation(input)
    }

    /// Why a cell of the answer to a canonical input has its expected value, if the rules file can say.
    pub fn reason_for_cell(&mut self, input: &str, cell: (usize, usize)) -> Result<Option<String>> {
        self.rules.explain(input, cell)
    }

    pub(super) fn reference(&mut self) -> Result<&mut Runner> {
        let runner = match self.reference.take() {
            Some(runner) => runner,
            None => self.build_reference()?,
        };
        Ok(self.reference.insert(runner))
    }

    pub(super) fn build_reference(&self) -> Result<Runner> {
        let (solution, program) = self.reference_program()?;
        self.judge.runner(&solution, &program, self.judge.generous_budget(self.problem))
    }

    /// `time` is the whole limit, with no allowance for the reference's language.
    pub(super) fn reference_within(&mut self, time: Duration) -> Result<&mut Runner> {
        let runner = match self.hurried_reference.take() {
            Some((limit, runner)) if limit == time => runner,
            _ => {
                let (solution, program) = self.reference_program()?;
                let memory = self.judge.generous_budget(self.problem).memory;
                self.judge.runner(&solution, &program, Budget { time: time.div_f64(program.time_factor), memory })?
            }
        };
        let (_, runner) = self.hurried_reference.insert((time, runner));
        Ok(runner)
    }

    pub(super) fn reference_program(&self) -> Result<(Solution, Program)> {
        let solution = Solution::reference(self.problem)?;
        match self.judge.program(&solution)? {
            Ok(program) => Ok((solution, program)),
            Err(error) => bail!("the reference of {} does not compile; mend it\n{}", self.problem.id, error.message),
        }
    }

    /// The reference's answer to each canonical input, and what it used.
    pub fn answers(&mut self, inputs: &[&str]) -> Result<Vec<(Arc<str>, Usage)>> {
        let problem = self.problem;
        let mut answers = Vec::with_capacity(inputs.len());
        let judge = self.judge;
        let reference = self.reference()?;
        let language = reference.language;
        reference.run(inputs, |index, reply| {
            let input = inputs[index];
            let answer = match expected_answer(problem, input, &reply.ending) {
                Ok(answer) => answer,
                Err(why) => {
                    judge.prove_workers_run(language, judge.generous_budget(problem))?;
                    bail!(
                        "the reference of {} failed, which is the problem's fault; mend it, or the input\n{why}\non {}",
                        problem.id,
                        shortened(input, 300)
                    );
                }
            };
            answers.push((answer.into(), Usage::of(reply.figures)));
            Ok(ControlFlow::Continue(()))
        })?;
        Ok(answers)
    }

    /// Gives each case that has no expected answer the reference's. Only an imported problem may do without one.
    pub fn complete(&mut self, cases: &mut [Case]) -> Result<()> {
        let unanswered: Vec<&mut Case> = cases.iter_mut().filter(|case| case.expected.is_empty()).collect();
        let Some(first) = unanswered.first() else { return Ok(()) };
        if self.problem.signature.round_trip().is_some() {
            // A round trip must give back its one argument.
            for case in unanswered {
                case.expected.push(items_text(&case.input).into());
            }
            return Ok(());
        }
        if self.problem.reference.is_none() {
            if self.problem.imported.is_some() {
                return Ok(());
            }
            bail!(
                "{}: case {:?} has no `expected`, and there is no `reference` to supply it; add either",
                self.problem.path,
                first.name
            );
        }
        let inputs: Vec<&str> = unanswered.iter().map(|case| &*case.input).collect();
        let answers = self.answers(&inputs)?;
        for (case, (answer, _)) in unanswered.into_iter().zip(answers) {
            case.expected.push(answer);
        }
        Ok(())
    }
}

/// The reference's reply as canonical text, or why it is no answer.
pub(super) fn expected_answer(problem: &Problem, input: &str, ending: &Ending) -> Result<String, String> {
    let Ending::Answer(text) = ending else { return Err(ending.failure_message().into()) };
    let is_single_value = problem.signature.function().is_some() && problem.signature.replies_with_answer_alone();
    if is_single_value && let Ok(answer) = problem.signature.canonical_answer(input, text) {
        return Ok(answer);
    }
    let reference = problem.reference.as_deref().unwrap_or_default();
    let (answer, _) = read_reply(problem, input, text, reference).map_err(|wrong| wrong.message)?;
    match answer.bad_prefix {
        Some(why) => Err(why),
        None => Ok(answer.value.to_string()),
    }
}
