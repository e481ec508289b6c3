//! A question's examples. Their inputs come in a field of their own, and their answers only in the statement.

use super::Question;
use crate::import::pasted::{output_in, stated_input};
use crate::import::pattern::pattern;
use crate::import::{html, pasted_answer};
use judge_model::problem::{NewCase, Shape, Signature};
use judge_model::support::text::counted;

const MOST_EXAMPLES: usize = 100;

/// An example as the statement shows it.
struct Stated {
    /// Canonical text, unless it cannot be read.
    input: Option<String>,
    output: String,
}

pub fn cases(question: &Question, signature: &Signature, notes: &mut Vec<String>) -> Vec<NewCase> {
    let listed = listed_inputs(question, signature);
    let stated = stated_examples(question, signature);
    let mut examples: Vec<(String, Option<String>)> = Vec::new();
    let mut faults = Vec::new();
    for (index, input) in listed.iter().enumerate() {
        // By input, so that no answer can land on another example; by position only if nothing else is known.
        let same =
            stated.iter().find(|example| example.input.is_some() && example.input.as_ref() == input.as_ref().ok());
        let beside = stated.get(index).filter(|example| example.input.is_none() && stated.len() == listed.len());
        match input {
            Ok(input) => {
                examples.push((input.clone(), same.or(beside).and_then(|it| answer(signature, input, &it.output))))
            }
            Err(fault) => {
                faults.push(format!("Example {} does not fit the signature, and is left out: {fault}.", index + 1))
            }
        }
    }
    // The two are edited apart, and the statement is the one that has answers.
    for Stated { input, output } in &stated {
        let Some(input) = input.clone().filter(|input| examples.iter().all(|(known, _)| known != input)) else {
            continue;
        };
        let Some(answer) = answer(signature, &input, output) else { continue };
        match examples.iter_mut().find(|(_, answer)| answer.is_none()) {
            Some(unanswered) => *unanswered = (input, Some(answer)),
            None => {
                examples.push((input, Some(answer)));
                faults.pop();
            }
        }
    }
    notes.extend(faults);
    let unanswered = examples.iter().filter(|(_, answer)| answer.is_none()).count();
    if unanswered > 0 {
        let count = counted(unanswered, "case");
        notes.push(format!(r#"No answer was found for {count}; give each its "expected", or name a "reference"."#));
    }
    let numbered = (1..).zip(examples);
    numbered.map(|(number, (input, expected))| NewCase { name: format!("example-{number}"), input, expected }).collect()
}

/// From whichever field the reply has. It holds an argument on each line.
fn listed_inputs(question: &Question, signature: &Signature) -> Vec<Result<String, String>> {
    let joined = question.example_testcase_list.as_ref().map(|list| list.join("\n"));
    let text = question.example_testcases.clone().or(joined).or(question.sample_test_case.clone()).unwrap_or_default();
    let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
    let lines_per_example = match signature.shape() {
        Shape::Arguments { params, .. } => params.len().max(1),
        // The names of the calls, and their arguments.
        Shape::Calls(_) => 2,
    };
    let canonical = |arguments: &[&str]| signature.canonical_input(&format!("[{}]", arguments.join(",")));
    lines
        .chunks(lines_per_example)
        .take(MOST_EXAMPLES)
        .map(|lines| canonical(lines).map_err(|fault| fault.to_string()))
        .collect()
}

fn stated_examples(question: &Question, signature: &Signature) -> Vec<Stated> {
    let statement = html::plain(question.statement().unwrap_or_default());
    let mut examples = Vec::new();
    for text in pattern!(r"(?m)(^|: ?) *(input|输入) *([:：]|$)").split(&statement).skip(1).take(MOST_EXAMPLES) {
        let Some(label) = pattern!(r"(?m)(\boutput|输出) *([:：]|$)").find(text) else { continue };
        let input = stated_input(signature, &text[..label.start()]);
        examples.push(Stated { input, output: output_in(&text[label.end()..]) });
    }
    examples
}

/// A few outputs are put in words.
fn answer(signature: &Signature, input: &str, output: &str) -> Option<String> {
    let read = |text: &str| pasted_answer(signature, input, text).ok();
    if let Some(answer) = read(output).or_else(|| read(output.trim_end_matches(['.', ';', '。']))) {
        return Some(answer);
    }
    let function = signature.function()?;
    if function.returns_node && function.params.iter().any(|param| param.cycle_of.is_some()) {
        return read(if output.contains("no cycle") {
            "-1"
        } else {
            output.strip_prefix("tail connects to node index")?
        });
    }
    if function.replies_with_pair() {
        return read(output.get(output.find('[')?..=output.rfind(']')?)?);
    }
    // As in "True", or "3 (because …)".
    let (value, remark) = output.split_once(' ').unwrap_or((output, ""));
    let is_alone = remark.is_empty() || remark.starts_with('(');
    if is_alone && function.returns.is_scalar() && !value.contains('"') { read(&value.to_lowercase()) } else { None }
}
