//! Lays a written constraint over a type, and refuses one that does not fit it.

use super::Domain;
use crate::problem::Scope;
use crate::problem::file::{Constraint, TreeKind};
use crate::value::{self, Type, Value};

impl Domain {
    pub(in crate::problem) fn new(kind: &Type, written: &Constraint, is_board: bool) -> Result<Self, String> {
        check_keys_apply(kind, written)?;
        check_spans(written)?;
        let mut domain = Self {
            kind: kind.clone(),
            length: written.length.clone(),
            total: written.total.clone(),
            tuple: !written.fields.is_empty(),
            rectangle: is_board || written.square || written.columns.is_some(),
            square: written.square,
            sorted: written.sorted,
            distinct: written.distinct || written.distinct_sets || written.tree == Some(TreeKind::Bst),
            distinct_sets: written.distinct_sets,
            tree: written.tree,
            ..Self::default()
        };
        if takes_one_of(kind) {
            domain.choices = parse_choices(kind, &written.one_of)?;
        }
        match part_type(kind) {
            Some(part_kind) => {
                for part in part_constraints(kind, written) {
                    domain.parts.push(Self::new(part_kind, &part, false)?);
                }
            }
            None => {
                domain.range = written.range.clone();
                if let Some(alphabet) = &written.alphabet {
                    domain.choices.extend(letters(alphabet));
                }
            }
        }
        Ok(domain)
    }
}

/// The type of a value's items, characters or nodes.
fn part_type(kind: &Type) -> Option<&Type> {
    match kind {
        Type::Array(item, _) => Some(item),
        Type::String => Some(&Type::Character),
        Type::ListNode | Type::TreeNode => Some(&Type::Integer),
        _ => None,
    }
}

/// Whether `one_of` lists whole values of this type. Any other type hands it down to its parts.
fn takes_one_of(kind: &Type) -> bool {
    part_type(kind).is_none() || *kind == Type::String
}

fn check_keys_apply(kind: &Type, written: &Constraint) -> Result<(), String> {
    let has_parts = part_type(kind).is_some();
    let is_array = kind.item().is_some();
    let is_tree = *kind == Type::TreeNode;
    let has_rows = kind.item().is_some_and(|item| !item.is_scalar());
    let has_letters = matches!(kind.base(), Type::String | Type::Character);
    let has_numbers = !has_letters && *kind.base() != Type::Boolean;
    let keys = [
        ("length", written.length.is_some(), has_parts),
        ("total", written.total.is_some(), has_parts),
        ("each", written.each.is_some(), has_parts),
        ("fields", !written.fields.is_empty(), is_array),
        ("sorted", written.sorted, has_parts && !is_tree),
        ("distinct", written.distinct, has_parts),
        ("distinct_sets", written.distinct_sets, has_rows),
        ("columns", written.columns.is_some(), has_rows),
        ("square", written.square, has_rows),
        ("range", written.range.is_some(), has_numbers),
        ("alphabet", written.alphabet.is_some(), has_letters),
        ("tree", written.tree.is_some(), is_tree),
    ];
    for (key, is_given, applies) in keys {
        if is_given && !applies {
            return Err(format!("`{key}` does not apply to a value of type {kind}; remove it"));
        }
    }
    Ok(())
}

fn check_spans(written: &Constraint) -> Result<(), String> {
    for span in [&written.length, &written.columns, &written.total, &written.range].into_iter().flatten() {
        let is_constant = span.names().is_empty();
        let (least, most) = span.real(&Scope::default());
        let (least_whole, most_whole) = span.whole(&Scope::default());
        if is_constant && least > most && least_whole > most_whole {
            return Err(format!("nothing lies {span}; put the least bound first"));
        }
    }
    Ok(())
}

fn parse_choices(kind: &Type, one_of: &[serde_json::Value]) -> Result<Vec<Value>, String> {
    let mut choices = Vec::new();
    for json in one_of {
        choices.push(value::parse(&json.to_string(), kind).map_err(|fault| format!("`one_of`: {fault}"))?);
    }
    Ok(choices)
}

/// One constraint for all the parts, or one for each field. What a part leaves open, it takes from the whole.
fn part_constraints(kind: &Type, whole: &Constraint) -> Vec<Constraint> {
    let mut parts = whole.fields.clone();
    if parts.is_empty() {
        parts.push(whole.each.as_deref().cloned().unwrap_or_default());
    }
    for part in &mut parts {
        part.length = part.length.take().or(whole.columns.clone());
        part.range = part.range.take().or(whole.range.clone());
        part.alphabet = part.alphabet.take().or(whole.alphabet.clone());
        if part.one_of.is_empty() && !takes_one_of(kind) {
            part.one_of = whole.one_of.clone();
        }
    }
    parts
}

/// The characters of an alphabet such as `a-z_`.
fn letters(alphabet: &str) -> Vec<Value> {
    let written: Vec<char> = alphabet.chars().collect();
    let mut rest = written.as_slice();
    let mut letters = Vec::new();
    loop {
        match rest {
            [first, '-', last, after @ ..] => {
                letters.extend((*first..=*last).map(Value::Char));
                rest = after;
            }
            [letter, after @ ..] => {
                letters.push(Value::Char(*letter));
                rest = after;
            }
            [] => return letters,
        }
    }
}
