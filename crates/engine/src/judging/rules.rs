//! Asks a problem's rules file. It runs in a worker, as a solution does, and
//! any failure of it is the problem's fault.
//!
//! A request is the name of a rule and then its arguments, as in `["check",input…,expected,actual]`.

use super::Judge;
use super::oracle::OracleWorker;
use super::runner::run_file;
use crate::language::{Built, RulesLanguage, defined_rules, rules_language_of, rules_paths};
use crate::process::{Ending, Worker};
use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_model::problem::{Problem, Shape, Source};
use judge_model::support::text::shortened;
use judge_model::value::{ArrayText, Value};
use std::ops::ControlFlow;

pub struct Rules<'a> {
    judge: &'a Judge,
    problem: &'a Problem,
    defined: Vec<&'static str>,
    /// Built when it is first needed.
    worker: Option<Worker>,
}

/// A generated input, for the rules file to reshape.
pub struct Draft<'k> {
    pub seed: u64,
    pub kind: &'k str,
    pub input: String,
}

impl Draft<'_> {
    fn request(&self) -> String {
        // It travels as a `long`, which is signed.
        let seed = (self.seed >> 1).to_string();
        let kind = Value::Text(self.kind.into()).to_string();
        ArrayText::call("generate").item(&seed).item(&kind).items_of(&self.input).finish()
    }
}

fn language_of_rules(source: &Source) -> Result<&'static dyn RulesLanguage> {
    rules_language_of(&source.path).with_context(|| format!("{} is in no language of rules files", source.path))
}

fn validations(inputs: &[&str]) -> Vec<String> {
    inputs.iter().map(|input| ArrayText::call("validate").items_of(input).finish()).collect()
}

/// A rule that may have something to say replies with an array of one sentence, or of none.
fn sentence(reply: &str) -> Result<Option<String>> {
    // Taken for silence, a checker's unreadable reply would accept the answer.
    let Ok(mut sentences) = serde_json::from_str::<Vec<String>>(reply) else {
        bail!("a rules file gave the unreadable reply {}; mend it", shortened(reply, 60));
    };
    Ok(sentences.pop())
}

pub fn rules_failed(path: &str, failure: &Ending, request: &str) -> anyhow::Error {
    let (message, request) = (failure.failure_message(), shortened(request, 300));
    anyhow!("{path} failed, which is the problem's fault and no solution's; mend it\n{message}\non {request}")
}

impl<'a> Rules<'a> {
    pub fn new(judge: &'a Judge, problem: &'a Problem) -> Self {
        let defined = match &problem.rules {
            Some(source) => defined_rules(source),
            None => Vec::new(),
        };
        Self { judge, problem, defined, worker: None }
    }

    pub fn defines(&self, rule: &str) -> bool {
        self.defined.contains(&rule)
    }

    /// Builds the file now, if there is one.
    pub fn prepare(&mut self) -> Result<()> {
        if self.worker.is_none()
            && let Some(source) = &self.problem.rules
        {
            self.worker = Some(self.build(source)?);
        }
        Ok(())
    }

    fn build(&self, source: &Source) -> Result<Worker> {
        let language = language_of_rules(source)?;
        let program = match language.build_rules(&self.judge.tools, &self.problem.signature, source)? {
            Built::Ready(program) => program,
            Built::Failed(error) => {
                self.judge.confirm_compile_error(language, &error)?;
                bail!("the rules of {} do not compile; mend {}\n{}", self.problem.id, source.path, error.message)
            }
            Built::Unsupported => bail!("{} cannot be built", source.path),
        };
        if let Shape::Calls(class) = self.problem.signature.shape() {
            let may_check = class.random_type().is_some() || !self.defines("check");
            ensure!(
                may_check,
                "{}: a design problem has no `check`, unless a method is `random`; remove it",
                source.path
            );
        }
        Ok(self.judge.worker(program, self.judge.generous_budget(self.problem)))
    }

    fn worker(&mut self) -> Result<(&mut Worker, &'a Source)> {
        self.prepare()?;
        let (Some(worker), Some(source)) = (&mut self.worker, &self.problem.rules) else {
            bail!("there is no rules file");
        };
        Ok((worker, source))
    }

    /// None for a request on which the file fails. After a broken limit, which is costly, the rest are not asked.
    fn try_ask(&mut self, requests: &[String]) -> Result<Vec<Option<String>>> {
        let mut replies = vec![None; requests.len()];
        if requests.is_empty() {
            return Ok(replies);
        }
        let requests: Vec<&str> = requests.iter().map(String::as_str).collect();
        self.worker()?.0.run(&requests, &mut |index, reply| {
            match reply.ending {
                Ending::Answer(text) => replies[index] = Some(text),
                Ending::Crash { .. } => {}
                _ => return ControlFlow::Break(()),
            }
            ControlFlow::Continue(())
        })?;
        Ok(replies)
    }

    fn ask(&mut self, requests: &[String]) -> Result<Vec<String>> {
        let (judge, budget) = (self.judge, self.judge.generous_budget(self.problem));
        let (worker, source) = self.worker()?;
        let requests: Vec<&str> = requests.iter().map(String::as_str).collect();
        let mut replies = Vec::new();
        run_file(worker, source, &requests, false, &mut |index, reply| match reply.ending {
            Ending::Answer(text) => {
                replies.push(text);
                Ok(ControlFlow::Continue(()))
            }
            failure => {
                judge.prove_workers_run(language_of_rules(source)?, budget)?;
                Err(rules_failed(&source.path, &failure, requests[index]))
            }
        })?;
        Ok(replies)
    }

    fn ask_for_sentence(&mut self, request: ArrayText) -> Result<Option<String>> {
        let replies = self.ask(&[request.finish()])?;
        sentence(replies.first().map_or("", String::as_str))
    }

    /// For each input, why it is illegal.
    pub fn validate(&mut self, inputs: &[&str]) -> Result<Vec<Option<String>>> {
        if !self.defines("validate") {
            return Ok(vec![None; inputs.len()]);
        }
        let replies = self.ask(&validations(inputs))?;
        replies.iter().map(|reply| sentence(reply)).collect()
    }

    /// For each input, whether the file says that it is legal. A failure of the file counts as no.
    pub fn try_validate(&mut self, inputs: &[&str]) -> Result<Vec<bool>> {
        if !self.defines("validate") {
            return Ok(vec![true; inputs.len()]);
        }
        let replies = self.try_ask(&validations(inputs))?;
        Ok(replies.iter().map(|reply| reply.as_deref() == Some("[]")).collect())
    }

    /// Why one input is illegal.
    pub fn violation(&mut self, input: &str) -> Result<Option<String>> {
        let mut violations = self.validate(&[input])?;
        Ok(violations.pop().flatten())
    }

    /// The input that each draft becomes.
    pub fn generate(&mut self, drafts: &[Draft]) -> Result<Vec<String>> {
        let requests: Vec<String> = drafts.iter().map(Draft::request).collect();
        self.ask(&requests)
    }

    /// The same, with None for a draft on which the file fails.
    pub fn try_generate(&mut self, drafts: &[Draft]) -> Result<Vec<Option<String>>> {
        let requests: Vec<String> = drafts.iter().map(Draft::request).collect();
        self.try_ask(&requests)
    }

    /// Why an answer is wrong. `aftermath` is an empty array unless the problem has `check_after`.
    pub fn check(&mut self, input: &str, expected: &str, actual: &str, aftermath: &str) -> Result<Option<String>> {
        self.ask_for_sentence(ArrayText::call("check").items_of(input).item(expected).item(actual).items_of(aftermath))
    }

    /// Why the results of a design case's random calls are wrong. The calls come last, because their count varies.
    pub fn check_draws(&mut self, calls: &str, expected: &str, actual: &str) -> Result<Option<String>> {
        self.ask_for_sentence(ArrayText::call("check").item(expected).item(actual).items_of(calls))
    }

    /// A worker of its own, which answers the questions of one solution. None if the problem has no oracle.
    pub fn oracle(&self) -> Result<Option<OracleWorker>> {
        match (self.problem.signature.oracle(), &self.problem.rules) {
            (None, _) => Ok(None),
            (Some(_), Some(source)) => Ok(Some(OracleWorker { worker: self.build(source)?, source: source.clone() })),
            (Some(_), None) => bail!(
                "{}: its oracle needs a rules file to answer it; add {}",
                self.problem.path,
                rules_paths(&self.problem.id).join(" or ")
            ),
        }
    }

    /// Why a cell of the answer has its expected value.
    pub fn explain(&mut self, input: &str, (row, column): (usize, usize)) -> Result<Option<String>> {
        if !self.defines("explain") {
            return Ok(None);
        }
        let request = ArrayText::call("explain").items_of(input).item(&row.to_string()).item(&column.to_string());
        let reason = self.ask_for_sentence(request)?;
        Ok(reason.filter(|reason| !reason.is_empty()))
    }
}

#[cfg(test)]
mod tests {
    use super::sentence;

    #[test]
    fn only_an_empty_array_means_that_a_rule_has_no_objection() {
        assert_eq!(sentence("[]").unwrap(), None);
        assert_eq!(sentence(r#"["no"]"#).unwrap().as_deref(), Some("no"));
        for unreadable in ["", "[", "null", "[1]", r#""no""#] {
            assert!(sentence(unreadable).is_err(), "{unreadable}");
        }
    }
}
