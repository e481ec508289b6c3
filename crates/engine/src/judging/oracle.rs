//! Answers a solution's questions. The rules file knows the answers, and the solution's worker never sees the secret.
//!
//! The rules file is sent `["input",input…]` once, and then `["ask","method",argument…]` for each new question. Its
//! reply is `[[value],[]]`, or `[[],["why the question is illegal"]]`.

use super::runner::name_the_file;
use crate::process::{Ending, Responder, Worker};
use anyhow::{Result, bail};
use judge_model::problem::{Method, Oracle, Source};
use judge_model::support::text::{counted, shortened};
use judge_model::value::{ArrayText, normalise, split_array};
use std::collections::HashMap;

/// The worker of a rules file.
pub struct OracleWorker {
    pub worker: Worker,
    pub source: Source,
}

/// The questions about one input.
pub struct Interview<'a> {
    oracle: &'a Oracle,
    rules: &'a mut OracleWorker,
    questions: u32,
    counted_questions: u32,
    responses: HashMap<String, String>,
}

impl OracleWorker {
    pub fn interview<'a>(&'a mut self, oracle: &'a Oracle, input: &str) -> Result<Interview<'a>> {
        self.ask(&ArrayText::call("input").items_of(input).finish())?;
        Ok(Interview { oracle, rules: self, questions: 0, counted_questions: 0, responses: HashMap::new() })
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        let mut reply = self.worker.ask(request)?;
        name_the_file(&mut reply, &self.worker.program.source_alias, &self.source);
        match reply.ending {
            Ending::Answer(text) => Ok(text),
            failure => Err(super::rules::rules_failed(&self.source.path, &failure, request)),
        }
    }
}

impl Responder for Interview<'_> {
    fn begin(&mut self) {
        (self.questions, self.counted_questions) = (0, 0);
    }

    fn respond(&mut self, question: &str) -> Result<Result<String, String>> {
        let (method, arguments) = match read_question(self.oracle, question) {
            Ok(read) => read,
            Err(why) => return Ok(Err(why)),
        };
        if let Some(why) = self.count(method) {
            return Ok(Err(why));
        }
        let request = ArrayText::call("ask").item(&format!("\"{}\"", method.name)).items_of(&arguments).finish();
        if let Some(response) = self.responses.get(&request) {
            return Ok(Ok(response.clone()));
        }
        let reply = self.rules.ask(&request)?;
        let mut response = String::new();
        match split_array(&reply).as_deref() {
            Ok([value, "[]"]) if *value != "[]" => {
                normalise(value, &method.returns.clone().array(), false, &mut response)?
            }
            Ok(["[]", why]) => {
                let [why]: [String; 1] = serde_json::from_str(why)?;
                return Ok(Err(format!("it called {}: {why}", call_text(method, &arguments))));
            }
            _ => bail!("{} gave the unreadable reply {}; mend it", self.rules.source.path, shortened(&reply, 60)),
        }
        self.responses.insert(request, response.clone());
        Ok(Ok(response))
    }
}

impl Interview<'_> {
    /// Says so if this question is one too many.
    fn count(&mut self, method: &Method) -> Option<String> {
        self.questions += 1;
        self.counted_questions += u32::from(!self.oracle.free.contains(&method.name));
        let limit = if self.counted_questions > self.oracle.most_calls {
            self.oracle.most_calls
        } else if self.questions > Oracle::MOST_QUESTIONS {
            Oracle::MOST_QUESTIONS
        } else {
            return None;
        };
        Some(format!("it went over the limit of {} to {}", counted(limit as usize, "call"), method.name))
    }
}

/// The method, and the canonical array of its arguments. A dynamic language may have passed anything.
fn read_question<'a>(oracle: &'a Oracle, question: &str) -> Result<(&'a Method, String), String> {
    let items = split_array(question).unwrap_or_default();
    let Some(method) = items.first().and_then(|name| oracle.method(name.trim_matches('"'))) else {
        return Err("it asked a question that cannot be read".into());
    };
    let given = &items[1..];
    let refuse = |why: String| format!("it called {}: {why}", call_text(method, &format!("[{}]", given.join(","))));
    if given.len() != method.params.len() {
        return Err(refuse(format!("that takes {}", counted(method.params.len(), "argument"))));
    }
    let mut arguments = ArrayText::default();
    for (param, text) in method.params.iter().zip(given) {
        let mut canonical = String::new();
        normalise(text, &param.kind, false, &mut canonical)
            .map_err(|fault| refuse(fault.within(&param.name).to_string()))?;
        arguments = arguments.item(&canonical);
    }
    Ok((method, arguments.finish()))
}

fn call_text(method: &Method, arguments: &str) -> String {
    format!("{}({})", method.name, shortened(judge_model::value::items_text(arguments), 60))
}
