//! The calls of a design case, up to the one that went wrong.

use super::layout::{Block, Line, Style, clipped, width_of};
use judge_model::support::text::counted;
use judge_model::value::Value;

/// Besides the constructor, which is always shown.
const MOST_CALLS: usize = 12;

/// The calls that lead to the `wrong` one, or else the first ones, each with its result if that is known.
pub fn table(calls: &[Value], results: &[Value], wrong: Option<usize>, width: usize) -> Block {
    if calls.is_empty() {
        return Block::new();
    }
    let last = wrong.unwrap_or(MOST_CALLS).min(calls.len() - 1);
    let skipped = last.saturating_sub(MOST_CALLS);
    let mut shown = vec![0];
    shown.extend(skipped + 1..=last);

    let digits = last.to_string().len();
    // A mark and a space come before a call's number, and two spaces after it.
    let margin = digits + 4;
    let room = width.saturating_sub(margin);
    let room_for_call = if results.is_empty() { room } else { room * 2 / 3 };
    let style_of = |index: usize| if wrong == Some(index) { Style::Bad } else { Style::Plain };
    let mut table = Block::new();
    for &index in &shown {
        let mark = if wrong == Some(index) { "✗" } else { " " };
        let number = style_of(index).of(mark).add(Style::Faint, format!(" {index:>digits$}  "));
        table.push(number.add(style_of(index), clipped(&call_text(&calls[index]), room_for_call)));
    }

    let arrow_column = width_of(&table);
    for (line, &index) in table.iter_mut().zip(&shown) {
        if let Some(result) = results.get(index)
            && *result != Value::Null
        {
            let arrow = line.clone().pad(arrow_column).add(Style::Faint, "  → ");
            let result = clipped(&result.to_string(), width.saturating_sub(arrow.width));
            *line = arrow.add(style_of(index), result);
        }
    }

    if skipped > 0 {
        table.insert(1, left_out(skipped, margin));
    }
    let after_last = calls.len() - 1 - last;
    if wrong.is_none() && after_last > 0 {
        table.push(left_out(after_last, margin));
    }
    table
}

/// As in `put(1, 2)`.
pub fn call_text(call: &Value) -> String {
    let Some((name, arguments)) = call.items().split_first() else { return String::new() };
    let arguments: Vec<String> = arguments.iter().map(Value::to_string).collect();
    format!("{}({})", name.text().unwrap_or_default(), arguments.join(", "))
}

fn left_out(count: usize, margin: usize) -> Line {
    Line::spaces(margin).add(Style::Faint, format!("… {}", counted(count, "more call")))
}
