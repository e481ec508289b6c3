//! Makes a tree, a connected graph or an acyclic one of any edges, and keeps as many of them as it can.

use super::mend;
use crate::problem::file::GraphKind;
use crate::problem::{Components, Domain, Scope, edge_ends, has_cycle};
use crate::value::Value;
use judge_runtime::Random;

pub fn make(kind: GraphKind, domain: &Domain, items: &mut [Value], scope: &Scope) {
    match kind {
        GraphKind::Tree | GraphKind::Connected => connect(domain, items, scope),
        GraphKind::Acyclic => point_one_way(items),
        GraphKind::Parents => lead_to_root(items),
    }
}

/// Each edge that closes a cycle is moved to join a part that was cut off, while there are both.
fn connect(domain: &Domain, edges: &mut [Value], scope: &Scope) {
    let Some((first, last)) = domain.nodes(scope) else { return };
    if last < first || last.abs_diff(first) > edges.len() as u64 {
        return;
    }
    let mut components = Components::new(first, last.abs_diff(first) as usize + 1);
    let mut spare = Vec::new();
    for (index, edge) in edges.iter().enumerate() {
        if !edge_ends(edge).is_some_and(|[from, to]| components.join(from, to)) {
            spare.push(index);
        }
    }
    let mut random = Random::new(spare.len() as u64);
    for node in (first..=last).skip(1) {
        // All the nodes before this one are joined by now.
        let earlier = random.between_long(first, node - 1);
        if components.join(earlier, node)
            && let Some(index) = spare.pop()
        {
            let ends = if random.chance(0.5) { [earlier, node] } else { [node, earlier] };
            set_ends(&mut edges[index], ends);
            mend(domain.part(index), &mut edges[index], scope);
        }
    }
}

/// Ranks the nodes in an order other than that of their numbers, on which a wrong solution might count.
fn point_one_way(edges: &mut [Value]) {
    let ends: Vec<[i64; 2]> = edges.iter().filter_map(edge_ends).collect();
    if !has_cycle(&ends) {
        return;
    }
    let rank = |node: i64| Random::new((node as u64).wrapping_add(ends.len() as u64)).bits();
    for edge in edges {
        if let Some([from, to]) = edge_ends(edge)
            && rank(from) > rank(to)
        {
            set_ends(edge, [to, from]);
        }
    }
}

/// A node whose parent closes a cycle gets one that leads to the root.
fn lead_to_root(parents: &mut [Value]) {
    let count = parents.len() as i64;
    let mut components = Components::new(0, parents.len());
    let mut orphans = Vec::new();
    for node in 1..count {
        if !components.join(node, parents[node as usize].int().unwrap_or(-1)) {
            orphans.push(node);
        }
    }
    let root = components.leader(0);
    let mut settled: Vec<i64> = (0..count).filter(|&node| components.leader(node) == root).collect();
    let mut random = Random::new(orphans.len() as u64);
    for orphan in orphans {
        parents[orphan as usize] = Value::Int(random.pick(&settled));
        settled.push(orphan);
    }
    parents[0] = Value::Int(-1);
}

fn set_ends(edge: &mut Value, ends: [i64; 2]) {
    if let Value::List(fields) = edge
        && let [from, to, ..] = &mut fields[..]
    {
        [*from, *to] = ends.map(Value::Int);
    }
}
