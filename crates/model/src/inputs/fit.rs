//! Pulls an edited input back within its constraints, so that an edit need not know them.
//!
//! Lengths and numbers are clamped, sorted lists are sorted again, and boards are squared off. A string may come as a
//! list of its characters, which is easier to edit, and goes back as text.

use super::budget::{MOST_FORCED_ELEMENTS, least_of_later};
use super::generate::list_or_string;
use super::mend::{has_demands, mend};
use super::range::{Lengths, UNDECLARED_LENGTHS, real_range, whole_range};
use super::structures::lay_out_by_numbers;
use crate::problem::file::TreeKind;
use crate::problem::{Constraints, Domain, Group, Scope, numbers_in};
use crate::value::{Tree, Type, Value};

/// None if it is still illegal, as a list with a duplicate may be.
pub fn fit(constraints: &Constraints, mut input: Vec<Value>) -> Option<Vec<Value>> {
    if constraints.is_design {
        fit_calls(constraints, &mut input)?;
    } else {
        fit_arguments(constraints.entry(), &mut input, Scope::default())?;
    }
    constraints.violation(&input).is_none().then_some(input)
}

fn fit_calls(constraints: &Constraints, calls: &mut Vec<Value>) -> Option<()> {
    let Some(Value::List(first_call)) = calls.first_mut() else { return None };
    fit_arguments(constraints.entry(), &mut first_call[1..], Scope::default())?;
    let lengths = Lengths::of(&constraints.calls, &constraints.scope(calls)).unwrap_or(UNDECLARED_LENGTHS);
    calls.truncate(1 + lengths.most);
    if calls.len() <= lengths.least {
        return None;
    }
    let scope = constraints.scope(calls);
    for call in &mut calls[1..] {
        let Value::List(name_and_arguments) = call else { return None };
        let (name, arguments) = name_and_arguments.split_first_mut()?;
        let method = constraints.methods().iter().find(|method| name.text() == Some(&method.name))?;
        fit_arguments(method, arguments, scope.clone())?;
    }
    Some(())
}

fn fit_arguments<'a>(group: &'a Group, arguments: &mut [Value], mut scope: Scope<'a>) -> Option<()> {
    for (position, &index) in group.order.iter().enumerate() {
        // An edit may have raised a number that sizes the rest.
        if position > 0 && least_of_later(group, &group.order[position..], scope.clone()) > MOST_FORCED_ELEMENTS {
            return None;
        }
        let (param, domain) = &group.params[index];
        if let Some(tree) = group.tree_of(param) {
            arguments[index] = some_node(&arguments[tree], &arguments[index])?;
        } else {
            // The bounds of a list's items may name its own length.
            scope.set(&param.name, &arguments[index]);
            fit_value(domain, &mut arguments[index], &scope, false)?;
            if has_demands(domain) {
                scope.set(&param.name, &arguments[index]);
                mend(domain, &mut arguments[index], &scope);
            }
        }
        scope.set(&param.name, &arguments[index]);
    }
    Some(())
}

/// `wanted` if the tree holds it, and otherwise a node that depends on it.
fn some_node(tree: &Value, wanted: &Value) -> Option<Value> {
    if tree.items().contains(wanted) {
        return Some(wanted.clone());
    }
    let numbers: Vec<i64> = tree.items().iter().filter_map(Value::int).collect();
    let index = (wanted.int()?.unsigned_abs() as usize).checked_rem(numbers.len())?;
    Some(Value::Int(numbers[index]))
}

fn fit_value(domain: &Domain, value: &mut Value, scope: &Scope, nested: bool) -> Option<()> {
    if domain.has_choices() {
        return Some(());
    }
    match value {
        Value::Int(number) => {
            let (low, high) = whole_range(domain, scope);
            *number = (*number).clamp(low, high);
        }
        Value::Float(number) => {
            let (low, high) = real_range(domain, scope);
            *number = number.min(high).max(low);
        }
        // With no alphabet, anything but a letter might surprise the problem's author.
        Value::Char(letter) if !letter.is_ascii_lowercase() => return None,
        Value::Text(text) => {
            *value = fit_list(domain, text.chars().map(Value::Char).collect(), scope, nested)?;
        }
        Value::List(_) if domain.is_structure() => {
            let numbers = fit_list(domain, numbers_in(&domain.kind, value), scope, nested)?;
            *value = lay_out_by_numbers(&domain.kind, numbers.items());
        }
        Value::List(items) => *value = fit_list(domain, std::mem::take(items), scope, nested)?,
        _ => {}
    }
    Some(())
}

fn fit_list(domain: &Domain, mut items: Vec<Value>, scope: &Scope, nested: bool) -> Option<Value> {
    let lengths = Lengths::of_list(domain, scope, nested);
    if domain.kind != Type::TreeNode {
        let length = lengths.clamp(items.len());
        resize(&mut items, length)?;
    }
    if domain.rectangle && !items.is_empty() {
        let width = if domain.square { items.len() } else { items[0].length() };
        for row in &mut items {
            if let Value::List(cells) = row {
                resize(cells, width)?;
            }
        }
    }
    for (index, item) in items.iter_mut().enumerate() {
        fit_value(domain.part(index), item, scope, true)?;
    }
    if domain.kind == Type::TreeNode {
        let tree = fit_tree(domain, items);
        return (tree.length() >= lengths.least).then_some(tree);
    }
    if domain.sorted {
        items.sort_by(Value::order);
    }
    Some(list_or_string(domain, items))
}

/// A list grows by repeating itself, which an empty one cannot do.
pub fn resize(items: &mut Vec<Value>, length: usize) -> Option<()> {
    items.truncate(length);
    for index in 0..length - items.len() {
        items.push(items.get(index)?.clone());
    }
    Some(())
}

/// Drops the nodes that an edit has left without a parent.
fn fit_tree(domain: &Domain, mut level_order: Vec<Value>) -> Value {
    if domain.tree == Some(TreeKind::Complete) {
        level_order.retain(|item| *item != Value::Null);
    }
    let mut tree = Tree::from_level_order(&level_order);
    if domain.tree == Some(TreeKind::Bst) {
        let left_to_right = tree.in_order();
        let mut numbers: Vec<i64> = left_to_right.iter().map(|&node| tree.nodes[node].value).collect();
        numbers.sort_unstable();
        for (node, number) in left_to_right.into_iter().zip(numbers) {
            tree.nodes[node].value = number;
        }
    }
    tree.level_order(tree.root())
}
