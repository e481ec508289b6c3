//! The changes that shrinking makes to values. A path is the indices that lead to a value within an input.

use crate::value::{Tree, Value};
use std::ops::Range;

pub fn get<'a>(input: &'a [Value], path: &[usize]) -> Option<&'a Value> {
    let (&index, rest) = path.split_first()?;
    let value = input.get(index)?;
    if rest.is_empty() { Some(value) } else { get(value.items(), rest) }
}

/// The last index may be that of a character in a string. A path that leads nowhere changes nothing.
pub fn set(input: &mut [Value], path: &[usize], new: Value) {
    let Some((&index, rest)) = path.split_first() else { return };
    match (input.get_mut(index), rest) {
        (Some(value), []) => *value = new,
        (Some(Value::List(items)), _) => set(items, rest, new),
        (Some(Value::Text(text)), &[position]) => {
            if let Some((start, old)) = text.char_indices().nth(position)
                && let Value::Char(new) = new
            {
                text.replace_range(start..start + old.len_utf8(), &new.to_string());
            }
        }
        _ => {}
    }
}

pub fn child_path(path: &[usize], index: usize) -> Vec<usize> {
    [path, &[index]].concat()
}

/// The items of a list, gaps included, or the characters of a string.
pub fn item_count(value: &Value) -> usize {
    match value {
        Value::Text(text) => text.chars().count(),
        _ => value.items().len(),
    }
}

pub fn column_count(board: &Value) -> usize {
    board.items().first().map_or(0, item_count)
}

pub fn without_items(value: &Value, run: &Range<usize>) -> Value {
    match value {
        Value::Text(text) => Value::Text(outside(text.chars(), run).collect()),
        _ => Value::List(outside(value.items().iter(), run).cloned().collect()),
    }
}

fn outside<T>(items: impl Iterator<Item = T>, run: &Range<usize>) -> impl Iterator<Item = T> {
    items.enumerate().filter(|(index, _)| !run.contains(index)).map(|(_, item)| item)
}

pub fn without_columns(board: &Value, run: &Range<usize>) -> Value {
    Value::List(board.items().iter().map(|row| without_items(row, run)).collect())
}

pub fn without_rows_and_columns(board: &Value, run: &Range<usize>) -> Value {
    without_columns(&without_items(board, run), run)
}

/// The columns are counted from the right, so that a square can keep its other two corners.
pub fn without_rows_and_mirrored_columns(square: &Value, run: &Range<usize>) -> Value {
    let side = item_count(square);
    let mirrored = side - run.end..side - run.start;
    without_columns(&without_items(square, run), &mirrored)
}

/// The tree in level order, with the subtree under `replacement` where the one under `node` was.
pub fn with_subtree_replaced(tree: &Tree, node: usize, replacement: Option<usize>) -> Value {
    if Some(node) == tree.root() {
        return tree.level_order(replacement);
    }
    let mut changed = tree.clone();
    for parent in &mut changed.nodes {
        for child in &mut parent.children {
            if *child == Some(node) {
                *child = replacement;
            }
        }
    }
    changed.level_order(changed.root())
}

/// At any depth, and within strings if the two are characters.
pub fn replace_all(values: &mut [Value], old: &Value, new: &Value) {
    for value in values {
        if value == old {
            *value = new.clone();
            continue;
        }
        match (value, old, new) {
            (Value::List(items), _, _) => replace_all(items, old, new),
            (Value::Text(text), Value::Char(old), Value::Char(new)) => *text = text.replace(*old, &new.to_string()),
            _ => {}
        }
    }
}
