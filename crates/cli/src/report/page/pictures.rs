//! A value in the form that suits its type, cropped around what is wrong in it.

use crate::report::human::board::cell_text;
use crate::report::human::calls::call_text;
use crate::report::human::layout::{Block, Style, around};
use crate::report::human::structures;
use crate::report::human::values::{Argument, as_board, inline};
use crate::report::tree_difference::{Place, Side, difference_in_words, path_to_difference};
use judge_model::support::text::shortened;
use judge_model::value::{Board, Tree, Type, Value};
use serde::Serialize;
use std::ops::Range;

/// The columns of a picture that is made of text, as in a terminal.
pub const TEXT_WIDTH: usize = 76;
const LONGEST_VALUE: usize = 400;
/// A board with no longer side is drawn whole.
const WHOLE_SIDE: usize = 12;
/// Three boards of this size fit side by side.
const CROPPED_SIDE: usize = 8;
const MOST_TREE_LEVELS: usize = 6;
/// A difference below those levels is shown with this many of its ancestors.
const ANCESTORS: usize = 3;
const MOST_LIST_NODES: usize = 16;
const MOST_CALLS: usize = 40;

/// A row and a column.
type Cell = (usize, usize);

#[derive(Serialize)]
pub struct Figure {
    title: String,
    caption: Option<String>,
    picture: Picture,
}

#[derive(Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
enum Picture {
    /// One line, which may be folded.
    Text {
        spans: Vec<(Style, String)>,
    },
    /// Lines whose columns matter.
    Lines {
        lines: Vec<Vec<(Style, String)>>,
    },
    /// `top` and `left` place the cells in the whole board, and so does each wrong cell.
    Board {
        top: usize,
        left: usize,
        cells: Vec<Vec<String>>,
        wrong: Vec<Cell>,
    },
    Tree {
        root: Option<Branch>,
    },
    List {
        first: usize,
        values: Vec<String>,
        length: usize,
        then: Option<String>,
        wrong: Option<usize>,
    },
    Calls {
        calls: Vec<Call>,
        total: usize,
        wrong: Option<usize>,
    },
}

#[derive(Serialize)]
struct Branch {
    label: String,
    differs: bool,
    left: Option<Box<Branch>>,
    right: Option<Box<Branch>>,
}

#[derive(Serialize)]
struct Call {
    index: usize,
    call: String,
    result: Option<String>,
}

fn figure(title: &str, picture: Picture) -> Figure {
    Figure { title: title.into(), caption: None, picture }
}

pub fn lines(title: &str, block: Block) -> Figure {
    figure(title, Picture::Lines { lines: block.into_iter().map(|line| line.spans).collect() })
}

pub fn argument(argument: Argument, all: &[Argument]) -> Figure {
    let Argument { param, value: given } = argument;
    let mut figure = value(&param.name, given, param.written_as(), param.is_drawn_as_board());
    if let Picture::List { then, .. } = &mut figure.picture {
        *then = all.iter().find_map(|other| continuation(argument, *other));
    }
    figure
}

/// Where a secret argument makes a list go on after its last node: round a cycle, or into a shared tail.
fn continuation(list: Argument, secret: Argument) -> Option<String> {
    if secret.param.tail_of.contains(&list.param.name) && !secret.value.items().is_empty() {
        return Some(secret.param.name.to_string());
    }
    if secret.param.cycle_of.as_ref() != Some(&list.param.name) {
        return None;
    }
    let index = usize::try_from(secret.value.int()?).ok()?;
    Some(format!("back to the {} at index {index}", list.value.items().get(index)?))
}

pub fn value(title: &str, value: &Value, kind: &Type, declared_board: bool) -> Figure {
    if let Some(whole) = as_board(value, kind, declared_board) {
        return board(title, &whole, &[]);
    }
    let drawn = match kind {
        _ if value.items().is_empty() => None,
        Type::TreeNode => {
            let tree = Tree::from_level_order(value.items());
            Some(figure(title, Picture::Tree { root: branch(Place::roots(&tree, &tree), 0) }))
        }
        Type::ListNode => return list(title, value, None),
        _ => structures::draw(value, kind, TEXT_WIDTH).map(|block| lines(title, block)),
    };
    match drawn {
        // Its text is what one pastes as an input, and a picture does not tell that at a glance.
        Some(figure) => Figure { caption: Some(text_of(value)), ..figure },
        None => figure(title, Picture::Text { spans: inline(value, LONGEST_VALUE).spans }),
    }
}

fn text_of(value: &Value) -> String {
    shortened(&value.to_string(), TEXT_WIDTH)
}

/// Cropped around the first wrong cell.
pub fn board(title: &str, board: &Board, wrong: &[Cell]) -> Figure {
    let (height, width) = board.shape();
    let (row, column) = wrong.first().copied().unwrap_or_default();
    let side = if wrong.is_empty() || height.max(width) <= WHOLE_SIDE { WHOLE_SIDE } else { CROPPED_SIDE };
    let rows = around(row, side, height);
    let columns = around(column, side, width);
    let cells = board.rows[rows.clone()].iter().map(|row| row[columns.clone()].iter().map(cell_text).collect());
    let wrong = wrong.iter().copied().filter(|(row, column)| rows.contains(row) && columns.contains(column));
    let picture =
        Picture::Board { top: rows.start, left: columns.start, cells: cells.collect(), wrong: wrong.collect() };
    let is_whole = rows.len() == height && columns.len() == width;
    let caption = if is_whole { None } else { Some(format!("a part of {height}×{width}")) };
    Figure { caption, ..figure(title, picture) }
}

pub fn tree_diff(expected: &Value, actual: &Value) -> Vec<Figure> {
    let expected = Tree::from_level_order(expected.items());
    let actual = Tree::from_level_order(actual.items());
    let root = Place::roots(&expected, &actual);
    let path = path_to_difference(root);
    let top_depth = if path.len() < MOST_TREE_LEVELS { 0 } else { path.len() - ANCESTORS };
    let top = root.follow(&path[..top_depth]);
    let mut caption = difference_in_words(root, &path);
    if top_depth > 0 {
        caption += &format!("; drawn from depth {top_depth}");
    }
    vec![
        figure("expected", Picture::Tree { root: branch(top, 0) }),
        Figure { caption: Some(caption), ..figure("actual", Picture::Tree { root: branch(top.swapped(), 0) }) },
    ]
}

/// A node that only the other tree has is drawn as `null`.
fn branch(place: Place, level: usize) -> Option<Branch> {
    let leaf = |label: &str, differs: bool| Some(Branch { label: label.into(), differs, left: None, right: None });
    let is_cut_off = level == MOST_TREE_LEVELS;
    match place.own.value() {
        Some(_) if is_cut_off => leaf("…", false),
        Some(value) => {
            let [left, right] =
                [Side::Left, Side::Right].map(|side| branch(place.child(side), level + 1).map(Box::new));
            Some(Branch { label: value.to_string(), differs: place.differs(), left, right })
        }
        None if place.differs() && !is_cut_off => leaf("null", true),
        None => None,
    }
}

pub fn list_diff(expected: &Value, actual: &Value) -> Vec<Figure> {
    let in_common = expected.items().iter().zip(actual.items()).take_while(|(left, right)| left == right).count();
    vec![list("expected", expected, Some(in_common)), list("actual", actual, Some(in_common))]
}

/// `wrong` may be the place just past its end.
fn list(title: &str, list: &Value, wrong: Option<usize>) -> Figure {
    let nodes = list.items();
    let shown = around(wrong.unwrap_or(0), MOST_LIST_NODES, nodes.len());
    let values = nodes[shown.clone()].iter().map(Value::to_string).collect();
    figure(title, Picture::List { first: shown.start, values, length: nodes.len(), then: None, wrong })
}

/// The constructor, and the calls that lead to the `wrong` one, or else the first ones.
pub fn calls(all: &[Value], results: &[Value], wrong: Option<usize>) -> Figure {
    let end = (wrong.unwrap_or(MOST_CALLS) + 1).min(all.len());
    let shown: Range<usize> = end.saturating_sub(MOST_CALLS).max(1)..end;
    let mut calls = Vec::new();
    for index in [0].into_iter().chain(shown).filter(|index| *index < all.len()) {
        let result = results.get(index).filter(|result| **result != Value::Null);
        calls.push(Call { index, call: shortened(&call_text(&all[index]), TEXT_WIDTH), result: result.map(text_of) });
    }
    figure("calls", Picture::Calls { calls, total: all.len(), wrong })
}
