//! Shows one value, or a case's arguments, each in the form that suits its type.

use super::layout::{Block, Line, Style, clipped, flowed, hanging, indented, spaced, titled};
use super::{board, shared_lists, structures, tree};
use judge_model::problem::Param;
use judge_model::support::text::counted;
use judge_model::value::{Board, Type, Value};

/// Labels are padded to one width, so that the values after them line up.
const LABEL_WIDTH: usize = "expected".len();

/// The board that a value is drawn as. One that is not known to be a board is one if it holds characters, or if its
/// strings look like a map.
pub fn as_board(value: &Value, kind: &Type, declared_board: bool) -> Option<Board> {
    let is_grid = kind.depth() == 2 && *kind.base() == Type::Character;
    let is_board_by_type = declared_board || is_grid;
    let is_list_of_strings = kind.item() == Some(&Type::String);
    if !is_board_by_type && !is_list_of_strings {
        return None;
    }
    let board = Board::of(value)?;
    let (_, columns) = board.shape();
    let is_drawn = columns > 0 && (is_board_by_type || looks_like_a_map(&board));
    is_drawn.then_some(board)
}

/// A square with `.` or `#` in its first row, as a board of N-Queens is.
fn looks_like_a_map(board: &Board) -> bool {
    let (rows, columns) = board.shape();
    rows == columns && rows > 1 && board.rows[0].iter().any(|cell| matches!(cell, Value::Char('.' | '#')))
}

/// A board, a tree or another structure, if the value is one.
pub fn picture(value: &Value, kind: &Type, declared_board: bool, width: usize) -> Option<Block> {
    if *kind == Type::TreeNode && !value.items().is_empty() {
        return Some(tree::draw(value, width));
    }
    if kind.is_structure() {
        return structures::draw(value, kind, width);
    }
    let board = as_board(value, kind, declared_board)?;
    Some(board::draw(&board, width))
}

/// A value as LeetCode writes it, or its start and its length.
pub fn inline(value: &Value, width: usize) -> Line {
    let text = value.to_string();
    let shown = clipped(&text, width);
    let is_cut = shown.ends_with('…');
    let size = match value {
        Value::Text(_) if is_cut => counted(value.length(), "character"),
        Value::List(items) if is_cut => counted(items.len(), "item"),
        _ => return Style::Plain.of(shown),
    };
    let size = format!("  {size}");
    let room = width.saturating_sub(size.len()).max(8);
    Style::Plain.of(clipped(&text, room)).add(Style::Faint, size)
}

/// The column at which values start after these labels.
pub fn margin<'a>(labels: impl IntoIterator<Item = &'a str>) -> usize {
    let longest = labels.into_iter().map(str::len).max().unwrap_or(0);
    longest.max(LABEL_WIDTH) + 2
}

pub fn labelled(label: &str, margin: usize, block: Block) -> Block {
    hanging(Style::Faint.of(label).pad(margin), block)
}

/// A value after its label, as a picture if it has one.
pub fn named(label: &str, value: &Value, kind: &Type, declared_board: bool, width: usize) -> Block {
    let margin = margin([label]);
    let room = width.saturating_sub(margin);
    let shown = picture(value, kind, declared_board, room).unwrap_or_else(|| vec![inline(value, room)]);
    labelled(label, margin, shown)
}

#[derive(Clone, Copy)]
pub struct Argument<'a> {
    pub param: &'a Param,
    pub value: &'a Value,
}

impl<'a> Argument<'a> {
    pub fn pair_up(params: &'a [Param], values: &'a [Value]) -> Vec<Self> {
        params.iter().zip(values).map(|(param, value)| Self { param, value }).collect()
    }
}

/// The plain arguments a line each, then the boards side by side, with `more_pictures` after them.
pub fn arguments_beside(arguments: &[Argument], more_pictures: Vec<Block>, width: usize) -> Block {
    let margin = margin(arguments.iter().map(|argument| &*argument.param.name));
    let room = width.saturating_sub(margin);
    let mut lines = Block::new();
    let mut boards = Vec::new();
    for &argument in arguments {
        let Argument { param, value } = argument;
        let as_text = || labelled(&param.name, margin, vec![inline(value, room)]);
        let own_picture = picture(value, param.written_as(), param.is_drawn_as_board(), room);
        match own_picture.or_else(|| shared_lists::draw(argument, arguments, room)) {
            // A tree's text is what one pastes into `--input`, and its picture does not tell it at a glance.
            Some(tree) if param.kind.is_node() || param.kind.is_structure() || param.cycle_of.is_some() => {
                lines.extend(as_text());
                lines.extend(indented(margin, tree));
            }
            Some(board) => boards.push(titled(&param.name, board)),
            None => lines.extend(as_text()),
        }
    }
    boards.extend(more_pictures);
    spaced([lines, flowed(boards, width)])
}

/// Plain arguments run on into the answers below them; pictures are set apart.
pub fn arguments_then(arguments: &[Argument], answers: Block, width: usize) -> Block {
    let mut block = arguments_beside(arguments, Vec::new(), width);
    let has_pictures = block.len() > arguments.len();
    if has_pictures {
        return spaced([block, answers]);
    }
    block.extend(answers);
    block
}
