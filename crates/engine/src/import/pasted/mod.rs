//! An input as LeetCode shows it: `nums = [2,7], target = 9`, one argument a line, or JSON.
//!
//! `split` cuts the text into values, and `arguments` fits them to the signature.

mod arguments;
mod split;

use anyhow::{Result, anyhow, ensure};
use judge_model::problem::{Shape, Signature};
use judge_model::value::ArrayText;
use split::{Label, before_explanation, split_items, with_plain_spaces, without_heading};

/// A canonical input, and the text that followed an `Output` label.
pub struct Example {
    pub input: String,
    pub output: Option<String>,
}

/// The canonical text of an input as LeetCode shows it.
pub fn pasted_input(signature: &Signature, text: &str) -> Result<String> {
    Ok(pasted_example(signature, text)?.input)
}

/// An input, which may be followed by its output and an explanation, as in a statement's examples.
pub fn pasted_example(signature: &Signature, text: &str) -> Result<Example> {
    read_example(signature, &with_plain_spaces(text))
        .map_err(|error| anyhow!("cannot read the input: {error}\nwrite it as {}", template(signature)))
}

fn read_example(signature: &Signature, text: &str) -> Result<Example> {
    let text = without_heading(text);
    let text = Label::Input.strip_from(text).unwrap_or(text);
    let (items, rest) = split_items(text)?;
    let has_another = rest.lines().any(|line| Label::Input.strip_from(line).is_some() && line.contains([':', '：']));
    ensure!(!has_another, "it holds more than one example; give one at a time");
    let input = arguments::canonical_input(signature, &items)?;
    let output = Label::Output.strip_from(rest).map(|output| before_explanation(output).to_owned());
    Ok(Example { input, output })
}

/// The input of a statement's example, which may call the parameters by other names.
pub(super) fn stated_input(signature: &Signature, text: &str) -> Option<String> {
    let text = with_plain_spaces(text);
    let (mut items, _) = split_items(&text).ok()?;
    if let Ok(input) = arguments::canonical_input(signature, &items) {
        return Some(input);
    }
    items.iter_mut().for_each(|item| item.name = None);
    arguments::canonical_input(signature, &items).ok()
}

/// The answer at the start of a text, without the explanation that may follow it.
pub(super) fn output_in(text: &str) -> String {
    before_explanation(with_plain_spaces(text).trim_start()).into()
}

/// A pattern for the user to fill in.
fn template(signature: &Signature) -> String {
    match signature.shape() {
        Shape::Arguments { params: [], .. } => "[]".into(),
        Shape::Arguments { params, .. } => {
            let blanks: Vec<String> =
                params.iter().map(|param| format!("{} = <{}>", param.name, param.written_as())).collect();
            blanks.join(", ")
        }
        Shape::Calls(class) => format!("the calls, then their arguments: [\"{}\", …] [[…], …]", class.name),
    }
}

/// The canonical text of an answer. That of a first-k problem may be written `2, nums = [1,2,_]`.
pub fn pasted_answer(signature: &Signature, input: &str, text: &str) -> Result<String> {
    let text = with_plain_spaces(text);
    let text = Label::Output.strip_from(&text).unwrap_or(&text).trim();
    let may_be_first_k = signature.function().is_some_and(|function| function.replies_with_pair());
    if may_be_first_k && let Some(kept) = first_k_items(text) {
        return Ok(signature.canonical_answer(input, &kept)?);
    }
    Ok(signature.canonical_answer(input, text)?)
}

/// `[1,2]` for `2, nums = [1,2,_]`. The list is not JSON, because of its `_`.
fn first_k_items(text: &str) -> Option<String> {
    let (parts, _) = split_items(text).ok()?;
    let [k, list] = &parts[..] else { return None };
    let k: usize = k.text.parse().ok()?;
    let within_brackets = list.text.strip_prefix('[')?.strip_suffix(']')?;
    let (items, _) = split_items(within_brackets).ok()?;
    let mut kept = ArrayText::default();
    for item in items.get(..k)? {
        kept = kept.item(item.text);
    }
    Some(kept.finish())
}
