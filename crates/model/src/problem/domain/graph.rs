//! Whether a list of edges, or of parents, is the kind of graph that a constraint asks for.

use crate::problem::file::GraphKind;
use crate::value::Value;
use std::collections::HashMap;

/// `nodes` are the first and the last. Without them, they are the least and the greatest that an edge has.
pub(super) fn is_graph(kind: GraphKind, items: &[Value], nodes: Option<(i64, i64)>) -> bool {
    if kind == GraphKind::Parents {
        return are_parents(items);
    }
    let Some(edges) = items.iter().map(edge_ends).collect::<Option<Vec<_>>>() else { return false };
    if kind == GraphKind::Acyclic {
        return !has_cycle(&edges);
    }
    let ends = || edges.iter().flatten().copied();
    let (first, last) = nodes.unwrap_or((ends().min().unwrap_or(0), ends().max().unwrap_or(0)));
    let needed = last.saturating_sub(first).max(0) as usize;
    if edges.len() < needed || (kind == GraphKind::Tree && edges.len() > needed) {
        return false;
    }
    let mut components = Components::new(first, needed + 1);
    edges.iter().filter(|&&[from, to]| components.join(from, to)).count() == needed
}

fn are_parents(parents: &[Value]) -> bool {
    let mut components = Components::new(0, parents.len());
    let mut joins_a_new_part = |(node, parent): (i64, &Value)| components.join(node, parent.int().unwrap_or(-1));
    parents.first().is_none_or(|root| root.int() == Some(-1)) && (0..).zip(parents).skip(1).all(&mut joins_a_new_part)
}

pub fn edge_ends(row: &Value) -> Option<[i64; 2]> {
    match row.items() {
        [Value::Int(from), Value::Int(to), ..] => Some([*from, *to]),
        _ => None,
    }
}

/// Removes nodes that nothing leads to, until none is left or only cycles are.
pub fn has_cycle(edges: &[[i64; 2]]) -> bool {
    let mut targets: HashMap<i64, Vec<i64>> = HashMap::new();
    let mut incoming: HashMap<i64, usize> = HashMap::new();
    for &[from, to] in edges {
        targets.entry(from).or_default().push(to);
        *incoming.entry(to).or_default() += 1;
    }
    let mut free: Vec<i64> = targets.keys().copied().filter(|node| !incoming.contains_key(node)).collect();
    while let Some(node) = free.pop() {
        for target in targets.remove(&node).unwrap_or_default() {
            let count = incoming.entry(target).or_default();
            *count -= 1;
            if *count == 0 {
                free.push(target);
            }
        }
    }
    !targets.is_empty()
}

/// Which of a run of nodes are joined so far.
pub struct Components {
    first: i64,
    leaders: Vec<usize>,
}

impl Components {
    pub fn new(first: i64, count: usize) -> Self {
        Self { first, leaders: (0..count).collect() }
    }

    /// False if they were joined already, or if either is no node.
    pub fn join(&mut self, one: i64, other: i64) -> bool {
        let (Some(one), Some(other)) = (self.leader(one), self.leader(other)) else { return false };
        self.leaders[one] = other;
        one != other
    }

    pub fn leader(&mut self, node: i64) -> Option<usize> {
        let mut index = usize::try_from(node.checked_sub(self.first)?).ok()?;
        while *self.leaders.get(index)? != index {
            self.leaders[index] = self.leaders[self.leaders[index]];
            index = self.leaders[index];
        }
        Some(index)
    }
}
