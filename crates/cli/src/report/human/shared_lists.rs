//! Draws what a secret parameter does to the lists before it: the cycle that it closes, or the tail that they share.

use super::layout::{Block, Line, Style, text_width, width_of};
use super::values::Argument;
use judge_model::problem::Name;
use judge_model::value::Value;

/// Of a longer list, only the ends and the entry of its cycle are drawn.
const MOST_NODES: usize = 9;

/// None for any other parameter, where nothing is shared, and where the picture does not fit.
pub fn draw(Argument { param, value }: Argument, all: &[Argument], width: usize) -> Option<Block> {
    let list = |name: &Name| all.iter().find(|other| other.param.name == *name).map(|other| other.value.items());
    let picture = if let Some(name) = &param.cycle_of {
        cycle(list(name)?, usize::try_from(value.int()?).ok()?)
    } else if !param.tail_of.is_empty() && !value.items().is_empty() {
        let heads: Option<Vec<_>> = param.tail_of.iter().map(|name| Some((name, list(name)?))).collect();
        junction(&heads?, value.items())
    } else {
        return None;
    };
    if width_of(&picture) <= width { Some(picture) } else { None }
}

/// As in `5 → 8 → 1`, with the column at which the node at `marked` starts.
fn chain(values: &[Value], marked: usize) -> (String, usize) {
    let (mut text, mut marked_column) = (String::new(), 0);
    for (index, value) in values.iter().enumerate() {
        let is_drawn = values.len() <= MOST_NODES || index < 2 || index == marked || index + 1 == values.len();
        if !is_drawn && text.ends_with('…') {
            continue;
        }
        text += if index == 0 { "" } else { " → " };
        if index == marked {
            marked_column = text_width(&text);
        }
        text += &if is_drawn { value.to_string() } else { "…".into() };
    }
    (text, marked_column)
}

fn cycle(values: &[Value], entry: usize) -> Block {
    let (text, entry_column) = chain(values, entry);
    let stroke = "─".repeat(text_width(&text) + 1 - entry_column);
    vec![
        Style::Plain.of(text).add(Style::Faint, " ─┐"),
        Line::spaces(entry_column).add(Style::Faint, format!("↑{stroke}┘")),
    ]
}

fn junction(heads: &[(&Name, &[Value])], tail: &[Value]) -> Block {
    let margin = heads.iter().map(|(name, _)| name.len()).max().unwrap_or(0) + 2;
    let mut lines = Block::new();
    for (name, values) in heads {
        let gap = if values.is_empty() { "" } else { " " };
        lines.push(Style::Faint.of(&***name).pad(margin).add(Style::Plain, chain(values, 0).0 + gap));
    }
    let column = width_of(&lines) + 1;
    let last = lines.len() - 1;
    for (index, line) in lines.iter_mut().enumerate() {
        let corner = match index {
            0 if last > 0 => "┐",
            0 => "─",
            _ if index < last => "┤",
            _ => "┴",
        };
        *line = line.clone().add(Style::Faint, "─".repeat(column - line.width) + corner);
    }
    lines[last] = lines[last].clone().add(Style::Faint, "→ ").add(Style::Plain, chain(tail, 0).0);
    lines
}
