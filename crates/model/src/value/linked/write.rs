//! Writes linked nodes in LeetCode's notation. They may be a solution's, so an error says what is wrong with them.

use super::{Linked, Node, Nodes};
use crate::value::{Type, Value};
use std::collections::HashMap;

/// Subtrees may be shared, so a small table can stand for a tree of any size.
const MOST_NODES: usize = 2_000_000;

pub struct Written {
    pub value: Value,
    /// The index of each node, in the order that the value lists them.
    pub order: Vec<usize>,
}

impl Nodes {
    /// The structure that starts at `first`.
    pub fn write(&self, kind: &Type, first: Option<usize>) -> Result<Written, String> {
        let Some(first) = first else { return Ok(Written { value: Value::List(Vec::new()), order: Vec::new() }) };
        if let Some(fault) = self.reachable(first).into_iter().find_map(|index| self.0[index].fault.clone()) {
            return Err(fault);
        }
        if let Some(cycle) = self.describe_cycle(kind, first) {
            return Err(cycle);
        }
        let (items, order) = match kind {
            Type::ListNode => self.write_list(first),
            Type::Linked(Linked::RandomList) => self.write_random_list(first)?,
            Type::Linked(Linked::Graph) => self.write_graph(first)?,
            Type::Linked(Linked::NextTree) => self.write_levels(first)?,
            Type::Linked(Linked::NaryTree) => self.write_nary_tree(first)?,
            Type::Linked(Linked::QuadTree) => self.write_level_order(first, 4, quad_item)?,
            _ => self.write_level_order(first, 2, |node| Ok(Value::Int(node.value)))?,
        };
        Ok(Written { value: Value::List(items), order })
    }

    fn link(&self, index: usize, link: usize) -> Option<usize> {
        self.0[index].links.get(link).copied().flatten()
    }

    /// The nodes from `first` along their first link, until it ends or comes round again.
    pub fn chain(&self, first: Option<usize>) -> Vec<usize> {
        let mut is_seen = vec![false; self.0.len()];
        let mut order = Vec::new();
        let mut next = first;
        while let Some(index) = next.filter(|&index| !is_seen[index]) {
            is_seen[index] = true;
            order.push(index);
            next = self.link(index, 0);
        }
        order
    }

    fn write_list(&self, head: usize) -> (Vec<Value>, Vec<usize>) {
        let order = self.chain(Some(head));
        (order.iter().map(|&index| Value::Int(self.0[index].value)).collect(), order)
    }

    fn write_random_list(&self, head: usize) -> Result<(Vec<Value>, Vec<usize>), String> {
        let order = self.chain(Some(head));
        let positions: HashMap<usize, i64> = order.iter().copied().zip(0..).collect();
        let mut items = Vec::new();
        for (position, &index) in order.iter().enumerate() {
            let value = self.0[index].value;
            let random = match self.link(index, 1).map(|target| positions.get(&target)) {
                None => Value::Null,
                Some(Some(&target)) => Value::Int(target),
                Some(None) => {
                    return Err(format!(
                        "`random` of node {position} (value {value}) leads to a node outside the list"
                    ));
                }
            };
            items.push(Value::List(vec![Value::Int(value), random]));
        }
        Ok((items, order))
    }

    /// Every node that links lead to from `first`, the nearest first.
    pub fn reachable(&self, first: usize) -> Vec<usize> {
        let mut is_seen = vec![false; self.0.len()];
        is_seen[first] = true;
        let mut order = vec![first];
        let mut position = 0;
        while let Some(&index) = order.get(position) {
            for &target in self.0[index].links.iter().flatten() {
                if !std::mem::replace(&mut is_seen[target], true) {
                    order.push(target);
                }
            }
            position += 1;
        }
        order
    }

    fn write_graph(&self, first: usize) -> Result<(Vec<Value>, Vec<usize>), String> {
        if self.0[first].value != 1 {
            return Err(format!("the graph's first node has the value {}, and not 1", self.0[first].value));
        }
        let mut order = self.reachable(first);
        order.sort_by_key(|&index| self.0[index].value);
        let mut items = Vec::new();
        for (due, &index) in (1..).zip(&order) {
            let Node { value, links, .. } = &self.0[index];
            if *value == due - 1 && due > 1 {
                return Err(format!("the graph has two nodes with the value {value}"));
            }
            if *value != due {
                return Err(format!("the graph has a node {value}, but node {due} cannot be reached from node 1"));
            }
            let neighbours: Option<Vec<Value>> =
                links.iter().map(|link| link.map(|target| Value::Int(self.0[target].value))).collect();
            items.push(Value::List(neighbours.ok_or_else(|| format!("a neighbour of node {value} is null"))?));
        }
        Ok((items, order))
    }

    /// For each node, whether `left` and `right` lead to it from `root`.
    fn under(&self, root: usize) -> Vec<bool> {
        let mut is_under = vec![false; self.0.len()];
        let mut waiting = vec![root];
        while let Some(index) = waiting.pop() {
            if !std::mem::replace(&mut is_under[index], true) {
                waiting.extend([self.link(index, 0), self.link(index, 1)].into_iter().flatten());
            }
        }
        is_under
    }

    /// Each level starts at the first child of the level above, and follows `next`.
    fn write_levels(&self, root: usize) -> Result<(Vec<Value>, Vec<usize>), String> {
        let is_in_tree = self.under(root);
        let mut is_seen = vec![false; self.0.len()];
        let (mut items, mut order) = (Vec::new(), Vec::new());
        let mut start_of_level = Some(root);
        while start_of_level.is_some() {
            let mut next = start_of_level.take();
            while let Some(index) = next {
                let value = self.0[index].value;
                if std::mem::replace(&mut is_seen[index], true) {
                    return Err(format!("following `next` level by level reaches the node with value {value} twice"));
                }
                items.push(Value::Int(value));
                order.push(index);
                start_of_level = start_of_level.or(self.link(index, 0)).or(self.link(index, 1));
                next = self.link(index, 2);
                if next.is_some_and(|next| !is_in_tree[next]) {
                    return Err(format!(
                        "`next` of the node with value {value} leads to a node that is not in the tree"
                    ));
                }
            }
            items.push(Value::Null);
        }
        Ok((items, order))
    }

    fn write_nary_tree(&self, root: usize) -> Result<(Vec<Value>, Vec<usize>), String> {
        let mut items = vec![Value::Int(self.0[root].value)];
        let mut order = vec![root];
        let mut position = 0;
        while let Some(&parent) = order.get(position) {
            items.push(Value::Null);
            for child in &self.0[parent].links {
                let child = child.ok_or_else(|| format!("a child of the node {} is null", self.0[parent].value))?;
                items.push(Value::Int(self.0[child].value));
                order.push(child);
            }
            ensure_few(&order)?;
            position += 1;
        }
        Ok((without_trailing_nulls(items), order))
    }

    fn write_level_order(
        &self,
        root: usize,
        arity: usize,
        item: fn(&Node) -> Result<Value, String>,
    ) -> Result<(Vec<Value>, Vec<usize>), String> {
        let mut items = vec![item(&self.0[root])?];
        let mut order = vec![root];
        let mut position = 0;
        while let Some(&parent) = order.get(position) {
            for link in 0..arity {
                match self.link(parent, link) {
                    Some(child) => {
                        items.push(item(&self.0[child])?);
                        order.push(child);
                    }
                    None => items.push(Value::Null),
                }
            }
            ensure_few(&order)?;
            position += 1;
        }
        Ok((without_trailing_nulls(items), order))
    }
}

/// An inner node's value means nothing, and is always written as 1.
fn quad_item(node: &Node) -> Result<Value, String> {
    let children = node.links.iter().flatten().count();
    if node.is_leaf && children > 0 {
        return Err("a node is marked as a leaf, and has children".into());
    }
    if !node.is_leaf && children < 4 {
        return Err(format!("a node is not marked as a leaf, and has {children} of its 4 children"));
    }
    let value = if node.is_leaf { node.value } else { 1 };
    Ok(Value::List(vec![Value::Int(node.is_leaf.into()), Value::Int(value)]))
}

fn ensure_few(order: &[usize]) -> Result<(), String> {
    if order.len() > MOST_NODES { Err("it has far too many nodes".into()) } else { Ok(()) }
}

fn without_trailing_nulls(mut items: Vec<Value>) -> Vec<Value> {
    while items.last() == Some(&Value::Null) {
        items.pop();
    }
    items
}
