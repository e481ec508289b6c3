//! Asks a problem's rules file. It runs in a worker, as a solution does, and
//! any failure of it is the problem's fault.

use super::Judge;
use super::runner::name_the_file;
use crate::language::{Built, build_rules};
use crate::process::{Ending, Worker};
use anyhow::{Context, Result, anyhow, bail, ensure};
use judge_model::driver::defined_rules;
use judge_model::problem::{Problem, Shape};
use judge_model::support::text::shortened;
use std::ops::ControlFlow;

pub struct Rules<'a> {
    judge: &'a Judge,
    problem: &'a Problem,
    defined: Vec<&'static str>,
    worker: Option<Worker>,
}

/// `["rule",before…,input…,after…]`
fn request(rule: &str, before: &[&str], input: &str, after: &[&str]) -> String {
    let (rule, arguments) = (format!("\"{rule}\""), &input[1..input.len() - 1]);
    let parts = [&[&*rule], before, &[arguments], after].concat();
    format!("[{}]", Vec::from_iter(parts.into_iter().filter(|part| !part.is_empty())).join(","))
}

fn sentence(reply: &str) -> Option<String> {
    serde_json::from_str::<Vec<String>>(reply).ok()?.pop()
}

impl<'a> Rules<'a> {
    pub fn new(judge: &'a Judge, problem: &'a Problem) -> Self {
        Self {
            judge,
            problem,
            defined: problem.rules.as_ref().map(|rules| defined_rules(&rules.text)).unwrap_or_default(),
            worker: None,
        }
    }

    pub fn defines(&self, rule: &str) -> bool {
        self.defined.contains(&rule)
    }

    /// Builds the file now, if there is one.
    pub fn prepare(&mut self) -> Result<()> {
        let Some(source) = self.problem.rules.as_ref().filter(|_| self.worker.is_none()) else { return Ok(()) };
        let program = match build_rules(&self.judge.tools, &self.problem.signature, source)? {
            Built::Ready(program) => program,
            Built::Failed(error) => {
                bail!("the rules of {} do not compile; mend {}\n{}", self.problem.id, source.path, error.message)
            }
            Built::Unsupported => bail!("{} cannot be built", source.path),
        };
        let on_calls = matches!(self.problem.signature.shape(), Shape::Calls(_));
        ensure!(!(on_calls && self.defines("check")), "{}: a design problem has no `check`; remove it", source.path);
        self.worker = Some(self.judge.worker(program, self.judge.generous_budget(self.problem)));
        Ok(())
    }

    fn ask(&mut self, requests: &[String]) -> Result<Vec<String>> {
        self.prepare()?;
        let (worker, source) =
            self.worker.as_mut().zip(self.problem.rules.as_ref()).context("there is no rules file")?;
        let (mut replies, alias) = (Ok(Vec::new()), worker.program.source_alias.clone());
        worker.run(&Vec::from_iter(requests.iter().map(String::as_str)), &mut |index, mut reply| {
            name_the_file(&mut reply, &alias, &source.path);
            match reply.ending {
                Ending::Answer(text) => replies.iter_mut().for_each(|replies| replies.push(text.clone())),
                failure => {
                    let (why, request) = (failure.complaint(), shortened(&requests[index], 300));
                    replies = Err(anyhow!(
                        "{} failed, which is the problem's fault and no solution's; mend it\n{why}\non {request}",
                        source.path
                    ));
                    return ControlFlow::Break(());
                }
            }
            ControlFlow::Continue(())
        })?;
        replies
    }

    /// For each input, why it is illegal.
    pub fn validate(&mut self, inputs: &[&str]) -> Result<Vec<Option<String>>> {
        if !self.defines("validate") {
            return Ok(vec![None; inputs.len()]);
        }
        let requests: Vec<String> = inputs.iter().map(|input| request("validate", &[], input, &[])).collect();
        Ok(self.ask(&requests)?.iter().map(|reply| sentence(reply)).collect())
    }

    /// Reshapes drafts, each given with a seed and a kind.
    pub fn generate(&mut self, drafts: &[(u64, &str, String)]) -> Result<Vec<String>> {
        let request = |(seed, kind, draft): &(u64, &str, String)| {
            request(
                "generate",
                &[&(seed >> 1).to_string(), &judge_model::value::Value::Text((*kind).into()).to_string()],
                draft,
                &[],
            )
        };
        self.ask(&Vec::from_iter(drafts.iter().map(request)))
    }

    /// Why an answer is wrong.
    pub fn check(&mut self, input: &str, expected: &str, actual: &str) -> Result<Option<String>> {
        Ok(self.ask(&[request("check", &[], input, &[expected, actual])])?.pop().and_then(|reply| sentence(&reply)))
    }

    /// Why a cell of the answer has its expected value.
    pub fn explain(&mut self, input: &str, (row, column): (usize, usize)) -> Result<Option<String>> {
        if !self.defines("explain") {
            return Ok(None);
        }
        let reply = self.ask(&[request("explain", &[], input, &[&row.to_string(), &column.to_string()])])?.pop();
        Ok(reply.and_then(|reply| sentence(&reply)).filter(|reason| !reason.is_empty()))
    }
}
