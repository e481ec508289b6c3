//! What is legal in a linked structure or a nested list, apart from its numbers.

use crate::value::{Linked, Type, Value};
use std::collections::HashSet;

/// The values of its nodes, its integers, or a quad tree's leaves. A plain list of numbers gives itself.
pub fn numbers_in(kind: &Type, value: &Value) -> Vec<Value> {
    let items = value.items().iter();
    match kind {
        Type::Linked(Linked::Graph) => (1..).map(Value::Int).take(items.len()).collect(),
        Type::Linked(Linked::RandomList) => items.map(|item| item.items().first().unwrap_or(item).clone()).collect(),
        Type::Linked(Linked::QuadTree) => items.filter_map(leaf_value).cloned().collect(),
        _ => {
            let mut numbers = Vec::new();
            collect_numbers(value, &mut numbers);
            numbers
        }
    }
}

fn leaf_value(item: &Value) -> Option<&Value> {
    match (item, item.items()) {
        (Value::Int(_), _) => Some(item),
        (_, [Value::Int(1), value]) => Some(value),
        _ => None,
    }
}

fn collect_numbers(value: &Value, numbers: &mut Vec<Value>) {
    if value.int().is_some() {
        numbers.push(value.clone());
    }
    for item in value.items() {
        collect_numbers(item, numbers);
    }
}

/// Worded to follow "must". An edit may have spoilt a value that was read as such a structure.
pub fn unmet_shape(kind: &Type, value: &Value) -> Option<String> {
    let Type::Linked(linked) = kind else { return None };
    match linked.canonical(value) {
        Ok(canonical) if canonical != *value => Some(format!("be written as {canonical}")),
        Ok(_) if *linked == Linked::Graph => unmet_by_graph(value).map(String::from),
        Ok(_) => None,
        Err(why) => Some(format!("be a {kind}: {why}")),
    }
}

fn unmet_by_graph(graph: &Value) -> Option<&'static str> {
    let mut edges = HashSet::new();
    for (node, neighbours) in (1..).zip(graph.items()) {
        for neighbour in neighbours.items().iter().filter_map(Value::int) {
            if neighbour == node || !edges.insert((node, neighbour)) {
                return Some("have no loop and no repeated edge");
            }
        }
    }
    let is_undirected = edges.iter().all(|&(from, to)| edges.contains(&(to, from)));
    if is_undirected { None } else { Some("list each edge at both of its ends") }
}
