//! The calls of a design case, up to the one that went wrong.

use super::layout::{Block, Line, Style, clipped, width_of};
use judge_model::support::text::counted;
use judge_model::value::Value;

/// Besides the constructor.
const MOST_CALLS: usize = 12;

fn written(call: &Value) -> String {
    let Some((name, arguments)) = call.items().split_first() else { return String::new() };
    let arguments = Vec::from_iter(arguments.iter().map(Value::to_string));
    format!("{}({})", name.text().unwrap_or_default(), arguments.join(", "))
}

/// The calls that lead to the `wrong` one, or else the first ones, each with its result if that is known.
pub fn table(calls: &[Value], results: &[Value], wrong: Option<usize>, width: usize) -> Block {
    let end = calls.len().min(wrong.unwrap_or(MOST_CALLS) + 1);
    let resume = end.saturating_sub(MOST_CALLS).max(1);
    let shown = Vec::from_iter((0..end.min(1)).chain(resume..end));
    let digits = end.saturating_sub(1).to_string().len();
    let room = width.saturating_sub(digits + 4) * if results.is_empty() { 3 } else { 2 } / 3;
    let start = |&index: &usize| {
        let (mark, style) = if wrong == Some(index) { ("✗", Style::Bad) } else { (" ", Style::Plain) };
        let number = style.of(mark).add(Style::Faint, format!(" {index:>digits$}  "));
        number.add(style, clipped(&written(&calls[index]), room))
    };
    let starts: Block = shown.iter().map(start).collect();
    let column = width_of(&starts);
    let finish = |(&index, line): (&usize, Line)| match results.get(index) {
        None | Some(Value::Null) => line,
        Some(result) => {
            let result = clipped(&result.to_string(), width.saturating_sub(column + 4));
            let style = if wrong == Some(index) { Style::Bad } else { Style::Plain };
            line.pad(column).add(Style::Faint, "  → ").add(style, result)
        }
    };
    let mut table: Block = shown.iter().zip(starts).map(finish).collect();
    let left_out =
        |count: usize| Line::default().pad(digits + 4).add(Style::Faint, format!("… {}", counted(count, "more call")));
    if resume > 1 {
        table.insert(1, left_out(resume - 1));
    }
    if wrong.is_none() && end < calls.len() {
        table.push(left_out(calls.len() - end));
    }
    table
}
