//! A case's input and answer in their three forms: as users write them, as canonical text, and as values.
//!
//! `canonical` makes canonical text from what users write. This file reads it back into the other two forms.

mod canonical;
mod members;

use super::{Class, Param, Shape, Signature};
use crate::support::text::counted;
use crate::value::{self, ArrayText, Fault, Type, Value, list_text, split_array};
use std::borrow::Cow;

impl Signature {
    /// The arguments of a canonical input; or its calls, each a list that starts with a name.
    pub fn parse_input(&self, input: &str) -> Result<Vec<Value>, Fault> {
        match self.shape() {
            Shape::Arguments { params, .. } => parse_arguments(&split_array(input)?, params),
            Shape::Calls(class) => split_calls(input)?.iter().map(|call| call.parse(class)).collect(),
        }
    }

    /// An answer to a canonical input. That of a design case is a list with a result for each call.
    pub fn parse_answer(&self, input: &str, text: &str) -> Result<Value, Fault> {
        match self.shape() {
            Shape::Arguments { answer, .. } => value::parse(text, answer),
            Shape::Calls(class) => parse_results(class, input, text),
        }
    }

    /// For a design class with random methods, an answer in two arrays: its results with null for those that are
    /// left to chance, and those alone. None for any other problem.
    pub fn settled_and_drawn(&self, input: &str, answer: &str) -> Option<(String, String)> {
        let Self::Class(class) = self else { return None };
        class.random_type()?;
        let (mut settled, mut drawn) = (ArrayText::default(), ArrayText::default());
        for (call, result) in split_array(input).ok()?.into_iter().zip(split_array(answer).ok()?) {
            if class.is_random_call(call) {
                (settled, drawn) = (settled.item("null"), drawn.item(result));
            } else {
                settled = settled.item(result);
            }
        }
        Some((settled.finish(), drawn.finish()))
    }

    /// The part of an expected answer that is the same in every run.
    pub fn settled_part<'a>(&self, input: &str, answer: &'a str) -> Cow<'a, str> {
        match self.settled_and_drawn(input, answer) {
            Some((settled, _)) => Cow::Owned(settled),
            None => Cow::Borrowed(answer),
        }
    }

    /// The same as `named_input`, as one JSON object.
    pub fn input_object(&self, input: &str) -> String {
        let members: Vec<String> =
            self.named_input(input).into_iter().map(|(name, value)| format!("\"{name}\":{value}")).collect();
        format!("{{{}}}", members.join(","))
    }

    /// The same as `named_input`, as LeetCode shows it, with a line for each name.
    pub fn input_lines(&self, input: &str) -> String {
        let lines: Vec<String> =
            self.named_input(input).into_iter().map(|(name, value)| format!("{name} = {value}")).collect();
        lines.join("\n")
    }

    /// A canonical input as a problem file holds it: each name with its value as JSON.
    pub fn named_input(&self, input: &str) -> Vec<(String, String)> {
        match self.shape() {
            Shape::Arguments { params, .. } => {
                let arguments = split_array(input).unwrap_or_default();
                params.iter().zip(arguments).map(|(param, text)| (param.name.to_string(), text.into())).collect()
            }
            Shape::Calls(_) => {
                let mut names = Vec::new();
                let mut argument_lists = Vec::new();
                for call in split_calls(input).unwrap_or_default() {
                    names.push(Value::Text(call.name.into()));
                    argument_lists.push(format!("[{}]", call.arguments.join(",")));
                }
                vec![("calls".into(), list_text(&names)), ("args".into(), format!("[{}]", argument_lists.join(",")))]
            }
        }
    }
}

impl Class {
    /// Whether the result of a canonical call is left to chance.
    pub fn is_random_call(&self, call: &str) -> bool {
        self.method(call_name(call)).is_some_and(|method| method.random)
    }
}

/// One call of a design case, as slices of its canonical input.
struct CallText<'a> {
    name: &'a str,
    arguments: Vec<&'a str>,
}

impl CallText<'_> {
    fn parse(&self, class: &Class) -> Result<Value, Fault> {
        let Some((params, _)) = class.call(self.name) else {
            return Err(Fault::at(self.name, "no such method"));
        };
        Ok(call_value(self.name, parse_arguments(&self.arguments, params)?))
    }
}

/// One call of a design case: a list of its name and then its arguments.
pub(crate) fn call_value(name: &str, arguments: Vec<Value>) -> Value {
    let mut items = Vec::with_capacity(1 + arguments.len());
    items.push(Value::Text(name.into()));
    items.extend(arguments);
    Value::List(items)
}

fn split_calls(input: &str) -> Result<Vec<CallText<'_>>, Fault> {
    let mut calls = Vec::new();
    for call in split_array(input)? {
        let mut items = split_array(call)?.into_iter();
        let name = items.next().unwrap_or_default().trim_matches('"');
        calls.push(CallText { name, arguments: items.collect() });
    }
    Ok(calls)
}

/// The first string of a canonical call. A name needs no escapes, and the arguments are spared a parse.
fn call_name(call: &str) -> &str {
    call.split('"').nth(1).unwrap_or_default()
}

fn parse_arguments(arguments: &[&str], params: &[Param]) -> Result<Vec<Value>, Fault> {
    if arguments.len() != params.len() {
        return Err(Fault::at("", format!("expected {}", counted(params.len(), "argument"))));
    }
    arguments.iter().zip(params).map(|(text, param)| value::parse(text, param.written_as())).collect()
}

/// Each result has the type that its call returns.
fn parse_results(class: &Class, input: &str, text: &str) -> Result<Value, Fault> {
    let calls = split_array(input)?;
    let results = split_array(text)?;
    if calls.len() != results.len() {
        let wanted = counted(calls.len(), "call");
        return Err(Fault::at(text, format!("expected a result for each of {wanted}, found {}", results.len())));
    }
    let mut values = Vec::with_capacity(results.len());
    for (index, (call, result)) in calls.into_iter().zip(results).enumerate() {
        let kind = match class.call(call_name(call)) {
            Some((_, returns)) => returns,
            None => &Type::Void,
        };
        let value = value::parse(result, kind).map_err(|fault| fault.within(format_args!("[{index}]")))?;
        values.push(value);
    }
    Ok(Value::List(values))
}

#[cfg(test)]
mod tests {
    use crate::testing::{design_problem, function_problem};
    use serde_json::json;

    #[test]
    fn arguments_come_by_name_or_in_order_and_each_just_once() {
        let signature = function_problem("nums: integer[], k: integer", json!({})).signature;
        assert_eq!(signature.canonical_input(r#"{"k": 3, "nums": [1, 2]}"#).unwrap(), "[[1,2],3]");
        assert_eq!(signature.canonical_input("[[1, 2], 3]").unwrap(), "[[1,2],3]");
        for (written, wanted) in [
            (r#"{"k": 3}"#, "`nums` is missing"),
            (r#"{"k": 3, "k": 3}"#, "`k` is given twice"),
            (r#"{"num": []}"#, "did you mean `nums`?"),
            ("[[1]]", "expected 2 arguments (nums, k), found 1"),
            ("[[true], 3]", "nums[0]: expected an integer"),
        ] {
            let message = signature.canonical_input(written).unwrap_err().to_string();
            assert!(message.contains(wanted), "{written}: {message}");
        }
    }

    #[test]
    fn the_constructor_is_the_first_call_and_no_other() {
        let signature = design_problem().signature;
        let input = signature.canonical_input(r#"[["Store", "get"], [[2], [1]]]"#).unwrap();
        assert_eq!(input, r#"[["Store",2],["get",1]]"#);
        assert_eq!(signature.canonical_answer(&input, r#"[null, "a"]"#).unwrap(), r#"[null,"a"]"#);
        for (written, place) in
            [(r#"[["get"], [[1]]]"#, "calls[0]"), (r#"[["Store", "Store"], [[2], [2]]]"#, "calls[1]")]
        {
            assert_eq!(signature.canonical_input(written).unwrap_err().place, place);
        }
    }
}
