//! Writes a case as a person would in a problem file.

use super::{Shape, Signature};
use crate::value::{Value, split_array};

/// A case to be written. Its values are canonical text.
pub struct NewCase {
    pub name: String,
    pub input: String,
    pub expected: Option<String>,
}

/// A value with each row of a board on a line of its own.
fn by_rows(text: &str, is_board: bool, indent: &str) -> String {
    match split_array(text) {
        Ok(rows) if rows.len() > 1 && (is_board || rows[0].starts_with('[')) => {
            format!("[\n{indent}  {}\n{indent}]", rows.join(&format!(",\n{indent}  ")))
        }
        _ => text.into(),
    }
}

/// A case as an item of `cases`, every line of it indented.
pub fn case_text(signature: &Signature, case: &NewCase, indent: &str) -> String {
    let step = if indent.contains('\t') { "\t" } else { "  " };
    let (inner, innermost) = (format!("{indent}{step}"), format!("{indent}{step}{step}"));
    let value = |text: &str, is_board: bool, indent: &str| match signature.shape() {
        Shape::Arguments { .. } => by_rows(text, is_board, indent),
        Shape::Calls(_) => text.into(),
    };
    let params = signature.function().map_or(&[][..], |function| &function.params);
    let member = |(name, text): (String, String)| {
        let is_board = params.iter().any(|param| param.board && *param.name == name);
        format!("\"{name}\": {}", value(&text, is_board, &innermost))
    };
    let members = Vec::from_iter(signature.named_input(&case.input).into_iter().map(member));
    let input = match members.join(", ") {
        line if line.len() <= 80 && !line.contains('\n') => format!("{{{line}}}"),
        _ => format!("{{\n{innermost}{}\n{inner}}}", members.join(&format!(",\n{innermost}"))),
    };
    let expected = case.expected.iter().map(|text| value(text, signature.answer_is_board(), &inner));
    let expected: String = expected.map(|text| format!(",\n{inner}\"expected\": {text}")).collect();
    let name = Value::Text(case.name.clone());
    format!("{indent}{{\n{inner}\"name\": {name},\n{inner}\"input\": {input}{expected}\n{indent}}}")
}
