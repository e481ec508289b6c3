//! A built solution that answers a problem's inputs.

use super::{Judge, Outcome, Verdict};
use crate::language::{Built, CompileError, Mode};
use crate::process::{Budget, Ending, Program, Reply, Worker};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::Problem;
use judge_model::value::{Type, normalise, split_array};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

pub struct Runner {
    problem: Arc<Problem>,
    /// The user's file.
    path: String,
    worker: Worker,
    /// Runs the second half of a round trip, so that a static cannot carry the value across.
    decoder: Worker,
}

impl Judge {
    pub(super) fn budget(&self, problem: &Problem) -> Budget {
        let time = Duration::from_millis(problem.limits.time_ms.into()).mul_f64(self.time_scale);
        Budget { time, memory: u64::from(problem.limits.memory_mb) << 20 }
    }

    /// For references and rules files, which are trusted and must not fail a verdict by being slow.
    pub(super) fn generous_budget(&self, problem: &Problem) -> Budget {
        let Budget { time, memory } = self.budget(problem);
        Budget { time: (time * 3).max(Duration::from_secs(6)), memory: memory.max(1 << 30) }
    }

    pub fn build(&self, solution: &Solution, mode: Mode) -> Result<Built> {
        solution.language.build(&self.tools, &solution.problem.signature, &solution.source, mode)
    }

    /// The build that decides verdicts.
    pub fn program(&self, solution: &Solution) -> Result<Result<Program, CompileError>> {
        match self.build(solution, Mode::Judged)? {
            Built::Ready(program) => Ok(Ok(program)),
            Built::Failed(error) => Ok(Err(error)),
            Built::Unsupported => anyhow::bail!("{} cannot be built", solution.source.path),
        }
    }

    pub fn worker(&self, program: Program, budget: Budget) -> Worker {
        Worker::new(program, budget, &self.tools.sandbox, &self.tools.cancel)
    }

    pub(super) fn runner(&self, solution: &Solution, program: &Program, budget: Budget) -> Runner {
        let [worker, decoder] = [(); 2].map(|()| self.worker(program.clone(), budget));
        Runner { problem: solution.problem.clone(), path: solution.source.path.clone(), worker, decoder }
    }
}

impl Outcome {
    pub(super) fn not_compiled(self, error: CompileError) -> Self {
        Self { verdict: Verdict::CompileError, message: Some(error.message), line: error.line, ..self }
    }
}

impl Runner {
    pub fn restart(&mut self) {
        self.worker.restart();
        self.decoder.restart();
    }

    pub fn ask(&mut self, input: &str) -> Result<Reply> {
        let signature = &self.problem.clone().signature;
        let mut reply = match signature.round_trip() {
            Some((there, back)) => {
                self.round_trip(signature.entry(), (&there.name, &there.returns), &back.name, input)?
            }
            None => self.worker.ask(input)?,
        };
        name_the_file(&mut reply, &self.worker.program.source_alias, &self.path);
        Ok(reply)
    }

    /// Hands `each` the reply to every input in order, until it breaks or fails.
    pub fn run(
        &mut self,
        inputs: &[&str],
        mut each: impl FnMut(usize, Reply) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        if self.problem.signature.round_trip().is_some() {
            for (index, input) in inputs.iter().enumerate() {
                if each(index, self.ask(input)?)?.is_break() {
                    break;
                }
            }
            return Ok(());
        }
        let (mut result, alias) = (Ok(()), self.worker.program.source_alias.clone());
        self.worker.run(inputs, &mut |index, mut reply| {
            name_the_file(&mut reply, &alias, &self.path);
            each(index, reply).unwrap_or_else(|error| {
                result = Err(error);
                ControlFlow::Break(())
            })
        })?;
        result
    }

    /// Each half is a design case of two calls.
    fn round_trip(
        &mut self,
        class: &str,
        (there, encoded_as): (&str, &Type),
        back: &str,
        input: &str,
    ) -> Result<Reply> {
        let half = |worker: &mut Worker, method: &str, argument: &str| -> Result<Reply> {
            let mut reply = worker.ask(&format!("[[\"{class}\"],[\"{method}\",{argument}]]"))?;
            match &mut reply.ending {
                Ending::Answer(text) => {
                    *text =
                        split_array(text).ok().and_then(|results| results.get(1).copied()).unwrap_or_default().into()
                }
                Ending::Crash { call, .. } => *call = None,
                _ => {}
            }
            Ok(reply)
        };
        let first = half(&mut self.worker, there, &input[1..input.len() - 1])?;
        let Ending::Answer(text) = &first.ending else { return Ok(first) };
        let mut encoded = String::new();
        if let Err(fault) = normalise(text, encoded_as, false, &mut encoded) {
            return Ok(Reply {
                ending: Ending::Crash { message: format!("{there} returned the wrong type: {fault}"), call: None },
                ..first
            });
        }
        let mut second = half(&mut self.decoder, back, &encoded)?;
        second.prints.insert_str(0, &first.prints);
        let (figures, earlier) = (&mut second.figures, first.figures);
        (figures.time, figures.steps) = (figures.time + earlier.time, figures.steps + earlier.steps);
        (figures.heap, figures.stack) = (figures.heap.max(earlier.heap), figures.stack.max(earlier.stack));
        Ok(second)
    }

    /// The first line of the user's file that a crash message names.
    pub fn line_in(message: &str, path: &str) -> Option<u32> {
        let place = format!("{path}:");
        let after = message.split(&place).skip(1);
        after.filter_map(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next()?.parse().ok()).next()
    }
}

/// Puts the user's path where a crash message has the name that the file was built under.
pub(super) fn name_the_file(reply: &mut Reply, alias: &str, path: &str) {
    if let Ending::Crash { message, .. } = &mut reply.ending {
        *message = message.replace(&format!("{alias}:"), &format!("{path}:"));
    }
}
