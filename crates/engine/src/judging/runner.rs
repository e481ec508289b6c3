//! A built solution that answers a problem's inputs.

use super::Judge;
use super::oracle::OracleWorker;
use super::round_trip::RoundTrip;
use super::rules::Rules;
use crate::language::{Built, CompileError, Language, Mode};
use crate::process::{Budget, Ending, Program, Reply, Worker};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::driver::wire;
use judge_model::problem::{Problem, Source};
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

pub struct Runner {
    problem: Arc<Problem>,
    /// The user's file.
    pub path: String,
    pub source: Source,
    pub language: &'static dyn Language,
    worker: Worker,
    /// Runs the second half of a round trip, so that a static cannot carry the value across.
    decoder: Worker,
    oracle: Option<OracleWorker>,
    pub has_spare_core: bool,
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
        let signature = solution.problem.signature.for_solution();
        let built = solution.language.build(&self.tools, &signature, &solution.source, mode)?;
        if let Built::Failed(error) = &built {
            self.confirm_compile_error(solution.language, error)?;
        }
        Ok(built)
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

    pub(super) fn runner(&self, solution: &Solution, program: &Program, budget: Budget) -> Result<Runner> {
        let oracle = Rules::new(self, &solution.problem).oracle()?;
        let worker = self.worker(program.clone(), budget);
        let decoder = self.worker(program.clone(), budget);
        let source = solution.source.clone();
        let path = source.path.clone();
        let (problem, language) = (solution.problem.clone(), solution.language);
        Ok(Runner { problem, path, source, language, worker, decoder, oracle, has_spare_core: false })
    }
}

impl Runner {
    /// For one input, with the allowance of its language.
    pub fn time_limit(&self) -> Duration {
        self.worker.time_limit()
    }

    pub fn restart(&mut self) {
        self.worker.restart();
        self.decoder.restart();
    }

    pub fn ask(&mut self, input: &str) -> Result<Reply> {
        let signature = &self.problem.signature;
        let mut reply = if let Some(round_trip) = RoundTrip::of(signature, self.language) {
            round_trip.ask(&mut self.worker, &mut self.decoder, input)?
        } else if let (Some(rules), Some(oracle)) = (&mut self.oracle, signature.oracle()) {
            self.worker.converse(&wire::request(signature, input)?, Some(&mut rules.interview(oracle, input)?))?
        } else {
            self.worker.ask(&wire::request(signature, input)?)?
        };
        name_the_file(&mut reply, &self.worker.program.source_alias, &self.source);
        Ok(reply)
    }

    /// Hands `on_reply` the reply to every input in order, until it breaks or fails.
    pub fn run(
        &mut self,
        inputs: &[&str],
        mut on_reply: impl FnMut(usize, Reply) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let signature = &self.problem.signature;
        if signature.round_trip().is_none() && self.oracle.is_none() {
            let requests = inputs.iter().map(|input| wire::request(signature, input)).collect::<Result<Vec<_>, _>>()?;
            let requests: Vec<&str> = requests.iter().map(|request| &**request).collect();
            return run_file(&mut self.worker, &self.source, &requests, self.has_spare_core, &mut on_reply);
        }
        // The second half of a round trip needs the answer to the first, and an oracle's responses share the pipe
        // of the requests. So these cannot be streamed.
        for (index, input) in inputs.iter().enumerate() {
            let reply = self.ask(input)?;
            if on_reply(index, reply)?.is_break() {
                break;
            }
        }
        Ok(())
    }
}

/// `Worker::run` for `source`: crash messages name its files, and `on_reply` may fail.
pub fn run_file(
    worker: &mut Worker,
    source: &Source,
    requests: &[&str],
    has_spare_core: bool,
    on_reply: &mut dyn FnMut(usize, Reply) -> Result<ControlFlow<()>>,
) -> Result<()> {
    let alias = worker.program.source_alias.clone();
    let mut result = Ok(());
    let run = if has_spare_core { Worker::run_on_two_cores } else { Worker::run };
    run(worker, requests, &mut |index, mut reply| {
        name_the_file(&mut reply, &alias, source);
        match on_reply(index, reply) {
            Ok(flow) => flow,
            Err(error) => {
                result = Err(error);
                ControlFlow::Break(())
            }
        }
    })?;
    result
}

/// Puts the user's path where a crash message has the name that the file was built under.
pub fn name_the_file(reply: &mut Reply, alias: &str, source: &Source) {
    if let Ending::Crash { message, .. } = &mut reply.ending {
        *message = source.name_files_in(message, alias);
    }
}

/// The first line of the user's file that a crash message names.
pub fn line_in(message: &str, path: &str) -> Option<u32> {
    let mention = format!("{path}:");
    // The path of a neighbour may end as this one does.
    let is_in_a_path = |letter: char| letter.is_alphanumeric() || "/_-.".contains(letter);
    let mut starts = message.match_indices(&mention).filter(|(start, _)| !message[..*start].ends_with(is_in_a_path));
    starts.find_map(|(start, _)| leading_number(&message[start + mention.len()..]))
}

/// A file of the solution that a crash message names, with its line, as in `heap.rs:12`.
pub fn place_in(message: &str, source: &Source) -> Option<String> {
    let mut paths = source.neighbour_paths().into_iter().chain([source.path.clone()]);
    paths.find_map(|path| Some(format!("{path}:{}", line_in(message, &path)?)))
}

fn leading_number(text: &str) -> Option<u32> {
    let end = text.find(|letter: char| !letter.is_ascii_digit()).unwrap_or(text.len());
    text[..end].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_crash_is_blamed_on_the_first_line_that_it_names_of_the_file() {
        assert_eq!(line_in("panicked at mine.rs:12:5: from mine.rs:40", "mine.rs"), Some(12));
        assert_eq!(line_in("mine.rs: failed at lib.rs:3, from mine.rs:7", "mine.rs"), Some(7));
        assert_eq!(line_in("not_mine.rs:3, from lib/mine.rs:5, from mine.rs:7", "mine.rs"), Some(7));
        assert_eq!(line_in("12 items at lib.rs:3", "mine.rs"), None);
    }
}
