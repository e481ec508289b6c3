//! Tells which names a declaration takes from the rest of its package.

use super::{Declaration, Tokens, is_name};
use std::collections::{BTreeSet, HashSet};

/// The names that it uses and does not bind. Scopes are not followed, so the list is not exact: a name
/// counts as bound everywhere in the declaration if it is bound anywhere in it.
pub fn free_names<'a>(tokens: &Tokens<'a>, declaration: &Declaration<'a>) -> BTreeSet<&'a str> {
    let mut bound = HashSet::new();
    // In `abs := abs(x)` the name is both.
    let mut shadowed = HashSet::new();
    for index in declaration.tokens.clone() {
        let names = names_bound_at(tokens, index);
        if tokens.at(index) == ":=" && names.contains(&tokens.at(index + 1)) {
            shadowed.insert(tokens.at(index + 1));
        }
        bound.extend(names);
    }
    bound.extend(&declaration.names);

    let fields = field_names(tokens, declaration);
    let mut free = BTreeSet::new();
    for index in declaration.tokens.clone() {
        let token = tokens.at(index);
        let is_bound = bound.contains(token) && !shadowed.contains(token);
        if is_name(token) && tokens.before(index) != "." && !is_bound && !fields.contains(&index) {
            free.insert(token);
        }
    }
    free
}

/// The tokens at which its structs name their fields.
pub fn field_names(tokens: &Tokens, declaration: &Declaration) -> HashSet<usize> {
    let mut fields = HashSet::new();
    for keyword in declaration.tokens.clone().filter(|&index| tokens.at(index) == "struct") {
        for field in tokens.split(tokens.inside(keyword + 1), ";") {
            // An embedded type, such as `Heap`, `sort.IntSlice` or `Heap[int]`, has no name but its own.
            let second = tokens.at(field.start + 1);
            let is_embedded =
                second == "." || field.len() == 1 || (second == "[" && tokens.after(field.start + 1) == field.end);
            if !is_embedded {
                fields.extend((field.start..).step_by(2).take(tokens.names_from(field.start).len()));
            }
        }
    }
    fields
}

fn names_bound_at<'a>(tokens: &Tokens<'a>, index: usize) -> Vec<&'a str> {
    match tokens.at(index) {
        "var" | "const" | "type" => tokens.names_from(index + 1),
        ":=" => {
            let mut first = index.saturating_sub(1);
            while first >= 2 && tokens.before(first) == "," {
                first -= 2;
            }
            tokens.names_from(first)
        }
        "func" => parameter_names(tokens, index),
        _ => Vec::new(),
    }
}

/// Those of the receiver and the results too.
fn parameter_names<'a>(tokens: &Tokens<'a>, keyword: usize) -> Vec<&'a str> {
    let Some(body) = tokens.function_body(keyword) else { return Vec::new() };
    let mut names = Vec::new();
    let mut index = keyword;
    while index < body {
        if tokens.at(index) == "(" {
            let items = tokens.split(tokens.inside(index), ",");
            // A list has names for all of its items, or for none.
            let is_named = |start: usize| is_name(tokens.at(start)) && tokens.at(start + 1) != ".";
            if items.iter().any(|item| item.len() > 1 && is_named(item.start)) {
                names.extend(items.iter().map(|item| tokens.at(item.start)));
            }
        }
        index = tokens.after(index);
    }
    names
}
