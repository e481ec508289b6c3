//! Shows one value, or a case's arguments, each in the form that suits its type.

use super::layout::{Block, Line, Style, clipped, flowed, hanging, indented, spaced, titled};
use super::{board, tree};
use judge_model::problem::Param;
use judge_model::support::text::counted;
use judge_model::value::{Board, Type, Value};

/// Labels are padded to one width, so that the values after them line up.
const LABEL_WIDTH: usize = "expected".len();

/// The board that a value is drawn as. Strings make one if declared so, or if they look like a square map.
pub fn as_board(value: &Value, kind: &Type, declared: bool) -> Option<Board> {
    let is_grid = kind.depth() == 2 && kind.base().is_scalar();
    let of_strings = kind.item() == Some(&Type::String);
    let board = (declared || is_grid || of_strings).then(|| Board::of(value))??;
    let (rows, columns) = board.shape();
    let is_map =
        || rows == columns && rows > 1 && board.rows[0].iter().any(|cell| matches!(cell, Value::Char('.' | '#')));
    (columns > 0 && (declared || is_grid || is_map())).then_some(board)
}

/// A board or a tree, if the value is one.
pub fn picture(value: &Value, kind: &Type, declared_board: bool, width: usize) -> Option<Block> {
    if *kind == Type::TreeNode && !value.items().is_empty() {
        return Some(tree::draw(value, width));
    }
    as_board(value, kind, declared_board).map(|board| board::draw(&board, width))
}

/// A value as LeetCode writes it, or its start and its length.
pub fn inline(value: &Value, width: usize) -> Line {
    let text = value.to_string();
    let whole = clipped(&text, width);
    let size = match value {
        Value::Text(_) if whole.ends_with('…') => counted(value.length(), "character"),
        Value::List(items) if whole.ends_with('…') => counted(items.len(), "item"),
        _ => return Style::Plain.of(whole),
    };
    Style::Plain.of(clipped(&text, width.saturating_sub(size.len() + 2).max(8))).add(Style::Faint, format!("  {size}"))
}

/// The column at which values start after these labels.
pub fn margin<'a>(labels: impl IntoIterator<Item = &'a str>) -> usize {
    labels.into_iter().map(str::len).fold(LABEL_WIDTH, usize::max) + 2
}

pub fn labelled(label: &str, margin: usize, block: Block) -> Block {
    hanging(Style::Faint.of(label).pad(margin), block)
}

/// A picture under its label, or a line after it.
pub fn named(label: &str, value: &Value, kind: &Type, declared_board: bool, width: usize) -> Block {
    let margin = margin([label]);
    match picture(value, kind, declared_board, width.saturating_sub(margin)) {
        Some(picture) => labelled(label, margin, picture),
        None => labelled(label, margin, vec![inline(value, width.saturating_sub(margin))]),
    }
}

pub fn arguments<'a>(arguments: impl Iterator<Item = (&'a Param, &'a Value)> + Clone, width: usize) -> Block {
    arguments_beside(arguments, Vec::new(), width)
}

/// The plain arguments a line each, then the boards side by side, and `more` pictures after them.
pub fn arguments_beside<'a>(
    arguments: impl Iterator<Item = (&'a Param, &'a Value)> + Clone,
    more: Vec<Block>,
    width: usize,
) -> Block {
    let margin = margin(arguments.clone().map(|(param, _)| &*param.name));
    let room = width.saturating_sub(margin);
    let (mut lines, mut pictures) = (Vec::new(), Vec::new());
    for (param, value) in arguments {
        let line = || labelled(&param.name, margin, vec![inline(value, room)]);
        match picture(value, param.written_as(), param.board, room) {
            // A tree's text is what one pastes into `--input`, and its picture does not tell it at a glance.
            Some(picture) if param.kind == Type::TreeNode => lines.extend([line(), indented(margin, picture)].concat()),
            Some(picture) => pictures.push(titled(&param.name, picture)),
            None => lines.extend(line()),
        }
    }
    spaced([lines, flowed([pictures, more].concat(), width)])
}
