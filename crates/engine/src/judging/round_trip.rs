//! Problems whose solution encodes a value and decodes it again. Each half is sent as a design case of two calls.

use super::wrong_type::describe_wrong_type;
use crate::language::{Language, Typing};
use crate::process::{Ending, Figures, Reply, Worker};
use anyhow::Result;
use judge_model::problem::{Method, Signature};
use judge_model::value::{items_text, normalise, split_array};

pub struct RoundTrip<'a> {
    class: &'a str,
    encode: &'a Method,
    decode: &'a Method,
    typing: &'static Typing,
}

impl<'a> RoundTrip<'a> {
    /// None for any other problem.
    pub fn of(signature: &'a Signature, language: &dyn Language) -> Option<Self> {
        let (encode, decode) = signature.round_trip()?;
        Some(Self { class: signature.entry(), encode, decode, typing: language.typing() })
    }

    /// One reply for both halves, whose answer is the decoded value.
    pub fn ask(&self, encoder: &mut Worker, decoder: &mut Worker, input: &str) -> Result<Reply> {
        let first = self.call(encoder, self.encode, items_text(input))?;
        let Ending::Answer(text) = &first.ending else { return Ok(first) };
        // A worker trusts its requests to be canonical, and a reply need not be.
        let mut encoded = String::new();
        if self.typing.empty_values.contains(&text.as_str()) {
            // LeetCode hands on whatever it gets, and many an encoder gives nothing for an empty tree.
            encoded += text;
        } else if normalise(text, &self.encode.returns, false, &mut encoded).is_err() {
            let how = describe_wrong_type(text, &self.encode.returns, &Typing { is_dynamic: false, ..*self.typing });
            let message = format!("{}: {}", self.encode.name, how.unwrap_or("it returned the wrong type".into()));
            return Ok(Reply { ending: Ending::Crash { message, call: None }, ..first });
        }
        let second = self.call(decoder, self.decode, &encoded)?;
        let figures = combined(first.figures, second.figures);
        Ok(Reply { ending: second.ending, figures, prints: first.prints + &second.prints })
    }

    /// Calls one method of a new object. The reply is about that call alone.
    fn call(&self, worker: &mut Worker, method: &Method, argument: &str) -> Result<Reply> {
        let request = format!(r#"[["{}"],["{}",{argument}]]"#, self.class, method.name);
        let mut reply = worker.ask(&request)?;
        match &mut reply.ending {
            Ending::Answer(results) => *results = second_item(results).into(),
            Ending::Crash { call, .. } => *call = None,
            _ => {}
        }
        Ok(reply)
    }
}

/// Empty if there is none, which is no value of any type.
fn second_item(array: &str) -> &str {
    match split_array(array).as_deref() {
        Ok([_, second, ..]) => second,
        _ => "",
    }
}

fn combined(first: Figures, second: Figures) -> Figures {
    Figures {
        time: first.time + second.time,
        steps: first.steps + second.steps,
        heap: first.heap.max(second.heap),
        stack: first.stack.max(second.stack),
    }
}
