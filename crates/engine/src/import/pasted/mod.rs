//! An input as LeetCode shows it: `nums = [2,7], target = 9`, one argument a line, or JSON.
//!
//! The text is cut into values in one pass, without recursion. What each value means is left to the signature.

use anyhow::{Result, anyhow, bail, ensure};
use judge_model::problem::{Shape, Signature, name_key};
use judge_model::support::text::{counted, shortened};
use judge_model::value::{Value, normalise};
use serde_json::value::RawValue;

const INPUT_LABELS: [&str; 2] = ["input", "输入"];
const OUTPUT_LABELS: [&str; 2] = ["output", "输出"];
const EXPLANATION_LABELS: [&str; 2] = ["explanation", "解释"];

/// A canonical input, and the text that followed an `Output` label.
pub struct Example {
    pub input: String,
    pub output: Option<String>,
}

/// A value, with the name before its `=`.
struct Item<'a> {
    name: Option<&'a str>,
    text: &'a str,
}

/// The canonical text of an input as LeetCode shows it.
pub fn pasted_input(signature: &Signature, text: &str) -> Result<String> {
    pasted_example(signature, text).map(|example| example.input)
}

/// An input, which may be followed by its output and an explanation, as in a statement's examples.
pub fn pasted_example(signature: &Signature, text: &str) -> Result<Example> {
    let text = with_plain_spaces(text);
    let read = || {
        let (items, rest) = items(after_label(&text, &INPUT_LABELS).unwrap_or(&text))?;
        let output = after_label(rest, &OUTPUT_LABELS).map(|output| before_explanation(output).to_owned());
        Ok(Example { input: canonical(signature, &items)?, output })
    };
    read().map_err(|error: anyhow::Error| anyhow!("cannot read the input: {error}\nwrite it as {}", form(signature)))
}

/// The canonical text of an answer. That of a first-k problem may be written `2, nums = [1,2,_]`.
pub fn pasted_answer(signature: &Signature, input: &str, text: &str) -> Result<String> {
    let text = with_plain_spaces(text);
    let text = after_label(&text, &OUTPUT_LABELS).unwrap_or(&text).trim();
    let is_pair = signature.function().is_some_and(|function| function.replies_with_pair());
    let first_k = items(text).ok().filter(|_| is_pair).and_then(|(items, _)| first_k(&items));
    Ok(signature.canonical_answer(input, first_k.as_deref().unwrap_or(text))?)
}

fn first_k(given: &[Item]) -> Option<String> {
    let [k, list] = given else { return None };
    let (kept, _) = items(list.text.strip_prefix('[')?.strip_suffix(']')?).ok()?;
    Some(format!("[{}]", Vec::from_iter(kept.get(..k.text.parse().ok()?)?.iter().map(|item| item.text)).join(",")))
}

/// Each character with its offset, and whether it lies within a string or is one of its quotes.
fn letters(text: &str) -> impl Iterator<Item = (usize, char, bool)> {
    let (mut in_string, mut escaped) = (false, false);
    text.char_indices().map(move |(offset, letter)| {
        let was_in_string = in_string;
        in_string ^= letter == '"' && !escaped;
        escaped = in_string && !escaped && letter == '\\';
        (offset, letter, was_in_string || in_string)
    })
}

/// Web pages bring no-break and zero-width spaces. Those within a string are data.
fn with_plain_spaces(text: &str) -> String {
    let is_odd = |letter: char| letter != '\n' && (letter.is_whitespace() || matches!(letter, '\u{200b}' | '\u{feff}'));
    letters(text).map(|(_, letter, quoted)| if !quoted && is_odd(letter) { ' ' } else { letter }).collect()
}

/// What follows a label such as `Input:` or `**Input**`. A parameter may be called `input` too.
fn after_label<'a>(text: &'a str, labels: &[&str]) -> Option<&'a str> {
    let text = text.trim_start().trim_start_matches('*');
    let label =
        labels.iter().find(|label| text.get(..label.len()).is_some_and(|start| start.eq_ignore_ascii_case(label)))?;
    let rest = &text[label.len()..];
    let is_name = rest.starts_with(is_in_name) || rest.trim_start().starts_with('=');
    (!is_name).then(|| rest.trim_start_matches(['*', ':', '：', ' ', '\n']))
}

fn is_in_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

/// An output ends with its line, unless a bracket is still open.
fn before_explanation(output: &str) -> &str {
    let mut rest = output;
    while let Ok((_, after)) = split_value(rest) {
        rest = after.trim_start_matches([' ', ',', '=']);
        if rest.starts_with('\n') || after_label(rest, &EXPLANATION_LABELS).is_some() {
            break;
        }
    }
    output[..output.len() - rest.len()].trim()
}

/// The first value, which is a word, a string or all within a pair of brackets; and the rest.
fn split_value(text: &str) -> Result<(&str, &str)> {
    let mut depth = 0usize;
    let mut end = text.len();
    for (offset, letter, _) in letters(text).filter(|(_, _, quoted)| !quoted) {
        match letter {
            '[' | '{' => depth += 1,
            ']' | '}' if depth > 0 => {
                depth -= 1;
                if depth == 0 {
                    return Ok(text.split_at(offset + 1));
                }
            }
            ' ' | '\n' | ',' | '=' | ']' | '}' if depth == 0 => {
                end = offset;
                break;
            }
            _ => {}
        }
    }
    ensure!(depth == 0, "a bracket or a quote in `{}` is never closed", shortened(text.trim_end(), 40));
    ensure!(!text.is_empty(), "a value is missing at the end");
    ensure!(end > 0, "expected a value, found `{}`", shortened(text.trim_end(), 20));
    Ok(text.split_at(end))
}

/// The values up to an `Output` or `Explanation` label, and the text from there on.
fn items(text: &str) -> Result<(Vec<Item<'_>>, &str)> {
    let (mut items, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() && after_label(rest, &OUTPUT_LABELS).or(after_label(rest, &EXPLANATION_LABELS)).is_none() {
        let (first, after) = split_value(rest)?;
        let (name, (text, after)) = match after.trim_start().strip_prefix('=') {
            Some(value) => (Some(first), split_value(value.trim_start())?),
            None => (None, (first, after)),
        };
        items.push(Item { name, text });
        let after = after.trim_start();
        rest = after.strip_prefix(',').unwrap_or(after).trim_start();
    }
    Ok((items, rest))
}

fn names(signature: &Signature) -> Vec<&str> {
    match signature.shape() {
        Shape::Arguments { params, .. } => params.iter().map(|param| &*param.name).collect(),
        Shape::Calls(_) => vec!["calls", "args"],
    }
}

/// A pattern for the user to fill in.
fn form(signature: &Signature) -> String {
    match signature.shape() {
        Shape::Arguments { params: [], .. } => "[]".into(),
        Shape::Arguments { params, .. } => {
            Vec::from_iter(params.iter().map(|param| format!("{} = <{}>", param.name, param.written_as()))).join(", ")
        }
        Shape::Calls(class) => format!("the calls, then their arguments: [\"{}\", …] [[…], …]", class.name),
    }
}

fn canonical(signature: &Signature, items: &[Item]) -> Result<String> {
    let names = names(signature);
    let whole = |text: &str| -> Result<String> {
        ensure_json(text)?;
        Ok(signature.canonical_input(text)?)
    };
    let by_name = |given: Vec<(&str, &str)>| members(signature, &given).and_then(|object| whole(&object));
    let in_order = || by_name(names.iter().copied().zip(items.iter().map(|item| item.text)).collect());
    match items {
        _ if items.iter().any(|item| item.name.is_some()) => by_name(named(items, &names)?),
        [only] if only.text.starts_with('{') => whole(only.text),
        // The text may be the one argument, or a list that holds it.
        [only] if names.len() == 1 => match (in_order(), whole(only.text)) {
            (Ok(bare), Ok(listed)) => {
                let [bare, listed] = [bare, listed].map(|input| shortened(&input[1..input.len() - 1], 40));
                bail!("it is ambiguous: it may mean `{0} = {bare}` or `{0} = {listed}`", names[0])
            }
            (Err(_), Ok(listed)) => Ok(listed),
            (bare, Err(_)) => bare,
        },
        _ if items.len() == names.len() => in_order(),
        [only] if only.text.starts_with('[') => whole(only.text).map_err(|error| {
            anyhow!("found 1 value for {}; as a list of them, {error}", counted(names.len(), "argument"))
        }),
        _ => bail!("expected {}, found {}", counted(names.len(), "argument"), items.len()),
    }
}

/// Each item under its parameter's own spelling, so that `num_courses` does for `numCourses`.
fn named<'a>(items: &[Item<'a>], names: &[&'a str]) -> Result<Vec<(&'a str, &'a str)>> {
    let pair = |item: &Item<'a>| match item.name {
        Some(given) => {
            Ok((names.iter().copied().find(|name| name_key(name) == name_key(given)).unwrap_or(given), item.text))
        }
        None => bail!("`{}` has no name; name every argument, or none", shortened(item.text, 40)),
    };
    items.iter().map(pair).collect()
}

/// A JSON object. Each value is checked first, so that a fault in one is told by its place.
fn members(signature: &Signature, given: &[(&str, &str)]) -> Result<String> {
    let params = if let Shape::Arguments { params, .. } = signature.shape() { params } else { &[] };
    let member = |&(name, text): &(&str, &str)| {
        match params.iter().find(|param| *param.name == *name) {
            Some(param) => normalise(text, param.written_as(), param.board, &mut String::new())
                .map_err(|fault| fault.within(name))?,
            None => ensure_json(text)?,
        }
        Ok(format!("{}:{text}", Value::Text(name.into())))
    };
    Ok(format!("{{{}}}", given.iter().map(member).collect::<Result<Vec<_>>>()?.join(",")))
}

fn ensure_json(text: &str) -> Result<()> {
    let read = serde_json::from_str::<&RawValue>(text);
    read.map(drop).map_err(|error| anyhow!("`{}` is not JSON: {error}", shortened(text, 40)))
}
