//! Writes a case as a person would in a problem file.

use super::{Shape, Signature};
use crate::value::{Value, split_array};
use std::borrow::Borrow;

/// An input that would be longer gets a line for each argument.
const LONGEST_INPUT_LINE: usize = 80;

/// A case to be written. Its values are canonical text.
pub struct NewCase {
    pub name: String,
    pub input: String,
    pub expected: Option<String>,
}

/// A case as an item of `cases`, every line of it indented.
pub fn case_text(signature: &Signature, case: &NewCase, indent: &str) -> String {
    let inner = deeper(indent);
    let mut members = vec![
        format!("\"name\": {}", Value::Text(case.name.clone())),
        format!("\"input\": {}", input_text(signature, &case.input, &inner)),
    ];
    if let Some(answer) = &case.expected {
        let answer = value_text(signature, answer, signature.answer_is_board(), &inner);
        members.push(format!("\"expected\": {answer}"));
    }
    format!("{indent}{{{}}}", one_per_line(&members, &inner, indent))
}

/// One more level of indentation, in tabs if the file uses them.
fn deeper(indent: &str) -> String {
    let step = if indent.contains('\t') { "\t" } else { "  " };
    format!("{indent}{step}")
}

fn input_text(signature: &Signature, input: &str, indent: &str) -> String {
    let inner = deeper(indent);
    let mut members = Vec::new();
    for (name, text) in signature.named_input(input) {
        let value = value_text(signature, &text, is_board_param(signature, &name), &inner);
        members.push(format!("\"{name}\": {value}"));
    }
    let line = members.join(", ");
    let fits = line.len() <= LONGEST_INPUT_LINE && !line.contains('\n');
    let inside = if fits { line } else { one_per_line(&members, &inner, indent) };
    format!("{{{inside}}}")
}

fn is_board_param(signature: &Signature, name: &str) -> bool {
    let Some(function) = signature.function() else { return false };
    function.params.iter().any(|param| param.board && *param.name == *name)
}

/// Each row of a board, or of a list of lists, gets a line of its own. The lists of a design case have no rows.
fn value_text(signature: &Signature, text: &str, is_board: bool, indent: &str) -> String {
    if let Shape::Calls(_) = signature.shape() {
        return text.into();
    }
    let rows = split_array(text).unwrap_or_default();
    let has_several_rows = rows.len() > 1 && (is_board || rows[0].starts_with('['));
    if !has_several_rows {
        return text.into();
    }
    format!("[{}]", one_per_line(&rows, &format!("{indent}  "), indent))
}

/// What goes between a pair of brackets when each item has its own line.
fn one_per_line(items: &[impl Borrow<str>], item_indent: &str, bracket_indent: &str) -> String {
    let lines = items.join(&format!(",\n{item_indent}"));
    format!("\n{item_indent}{lines}\n{bracket_indent}")
}
