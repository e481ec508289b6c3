//! Gives a list of numbers the shape of a linked structure or a nested list, and takes nodes out of one.
//!
//! Everything that edits an input works on the plain list, so only this file knows the shapes.

use super::kinds::Kind;
use crate::value::{Linked, Node, Nodes, Type, Value};
use judge_runtime::Random;
use std::ops::Range;

const DEEPEST_NESTING: usize = 50;
/// A graph has no more edges than this beyond those that connect it.
const MOST_EXTRA_EDGES: usize = 200_000;

/// A structure of this type that holds `numbers`. The kinds `Path` and `Balanced` make it deep or bushy.
pub fn lay_out(structure: &Type, numbers: &[Value], kind: Kind, random: &mut Random) -> Value {
    let Type::Linked(linked) = structure else { return nested_list(numbers, kind, random) };
    let values: Vec<i64> = numbers.iter().filter_map(Value::int).collect();
    let nodes = match linked {
        Linked::RandomList => random_list(&values, random),
        Linked::Graph => graph(values.len(), kind, random),
        Linked::QuadTree => quad_tree(&values, kind, random),
        Linked::NaryTree | Linked::NextTree => tree(&values, kind, random),
    };
    nodes.write(structure, nodes.first()).expect("it has no cycle, and is connected").value
}

/// For an edited input, which has no generator of its own. The same numbers always get the same shape.
pub fn lay_out_by_numbers(structure: &Type, numbers: &[Value]) -> Value {
    let mix = |seed: u64, number: &Value| Random::new(seed ^ number.int().unwrap_or(0) as u64).bits();
    lay_out(structure, numbers, Kind::Random, &mut Random::new(numbers.iter().fold(0, mix)))
}

fn random_list(values: &[i64], random: &mut Random) -> Nodes {
    let count = values.len();
    let share_of_nulls = random.pick(&[0.0, 0.25, 0.25, 0.6, 1.0]);
    let reach = random.pick(&[count, count, 1, 2]);
    let mut nodes = Nodes::default();
    for (index, &value) in values.iter().enumerate() {
        let next = if index + 1 < count { Some(index + 1) } else { None };
        let target = if random.chance(share_of_nulls) { None } else { Some((index + random.below(reach)) % count) };
        nodes.add(Node { value, links: vec![next, target], ..Node::default() });
    }
    nodes
}

/// Each node hangs from one of those before it.
fn tree(values: &[i64], kind: Kind, random: &mut Random) -> Nodes {
    let fan_out = random.pick(&[2, 3, 10, values.len()]);
    let reach = random.pick(&[2, 4, values.len(), values.len()]);
    let mut nodes = Nodes::default();
    for &value in values {
        let index = nodes.add(Node::new(value, 0));
        let parent = match kind {
            _ if index == 0 => continue,
            Kind::Path => index - 1,
            Kind::Balanced => (index - 1) / fan_out,
            _ => index - 1 - random.below(index.min(reach)),
        };
        nodes.0[parent].links.push(Some(index));
    }
    nodes
}

/// A tree on the values from 1, with more edges or none.
fn graph(count: usize, kind: Kind, random: &mut Random) -> Nodes {
    let pairs = count * count.saturating_sub(1) / 2;
    let extra = match kind {
        Kind::Path => 0,
        Kind::Balanced => pairs,
        _ => random.pick(&[0, 1, count / 2, count, pairs / 2]),
    };
    let mut edges = random.tree_edges(count);
    if kind == Kind::Path {
        edges = (1..count as i32).map(|node| vec![node - 1, node]).collect();
    }
    edges.extend(random.edges(count, extra.min(MOST_EXTRA_EDGES)));
    let mut nodes = Nodes((1..=count).map(|value| Node::new(value as i64, 0)).collect());
    for edge in edges {
        let (from, to) = (edge[0] as usize, edge[1] as usize);
        nodes.0[from].links.push(Some(to));
        nodes.0[to].links.push(Some(from));
    }
    let is_shuffled = random.chance(0.5);
    for node in &mut nodes.0 {
        node.links.sort_unstable();
        node.links.dedup();
        if is_shuffled {
            random.shuffle(&mut node.links);
        }
    }
    nodes
}

/// Each split of a leaf takes three more values.
fn quad_tree(values: &[i64], kind: Kind, random: &mut Random) -> Nodes {
    let leaf = |value: i64| Node { is_leaf: true, ..Node::new(value & 1, 4) };
    let Some((&first, rest)) = values.split_first() else { return Nodes::default() };
    let mut nodes = Nodes(vec![leaf(first)]);
    let mut leaves = vec![0];
    for more in rest.chunks_exact(3) {
        let position = if kind == Kind::Path { leaves.len() - 1 } else { random.below(leaves.len()) };
        let parent = leaves.swap_remove(position);
        nodes.0[parent].is_leaf = false;
        for (quarter, value) in [nodes.0[parent].value, more[0], more[1], more[2]].into_iter().enumerate() {
            let child = nodes.add(leaf(value));
            nodes.0[parent].links[quarter] = Some(child);
            leaves.push(child);
        }
    }
    nodes
}

/// Brackets open and close at random between the numbers, so some lists are empty.
fn nested_list(numbers: &[Value], kind: Kind, random: &mut Random) -> Value {
    let bracket_chance = random.pick(&[0.2, 0.5, 0.5, 0.7]);
    let opening_chance = if kind == Kind::Path { 0.8 } else { 0.5 };
    let mut items = Vec::new();
    let mut outer_lists: Vec<Vec<Value>> = Vec::new();
    let close = |items: &mut Vec<Value>, outer: Vec<Value>| {
        let inner = std::mem::replace(items, outer);
        items.push(Value::List(inner));
    };
    for position in 0..=numbers.len() {
        while random.chance(bracket_chance) {
            if outer_lists.len() + 1 < DEEPEST_NESTING && random.chance(opening_chance) {
                outer_lists.push(std::mem::take(&mut items));
            } else if let Some(outer) = outer_lists.pop() {
                close(&mut items, outer);
            }
        }
        items.extend(numbers.get(position).cloned());
    }
    while let Some(outer) = outer_lists.pop() {
        close(&mut items, outer);
    }
    Value::List(items)
}

/// The structure without a run of its nodes, counted in the order that it lists them. None if it then falls apart.
pub fn without_nodes(linked: Linked, value: &Value, run: &Range<usize>) -> Option<Value> {
    let structure = Type::Linked(linked);
    let mut nodes = Nodes::of(&structure, value).ok()?;
    let count = nodes.0.len();
    let is_removed = |link: &Option<usize>| link.is_some_and(|target| run.contains(&target));
    let after_run = Some(run.end).filter(|&end| end < count);
    for (index, node) in nodes.0.iter_mut().enumerate() {
        match linked {
            Linked::RandomList => {
                node.links[0] = if is_removed(&node.links[0]) { after_run } else { node.links[0] };
                node.links[1].take_if(|target| run.contains(target));
            }
            Linked::QuadTree if node.links.iter().any(is_removed) => {
                *node = Node { is_leaf: true, ..Node::new(0, 4) };
            }
            _ => node.links.retain(|link| !is_removed(link)),
        }
        if linked == Linked::Graph && index >= run.end {
            node.value -= run.len() as i64;
        }
    }
    let first = if run.start > 0 { Some(0) } else { after_run };
    Some(nodes.write(&structure, first).ok()?.value)
}

#[cfg(test)]
mod tests {
    use crate::inputs::{Scale, generate, near_miss, shrink, smallest_inputs};
    use crate::testing::function_problem;
    use crate::value::{Value, list_text};
    use judge_runtime::Random;
    use serde_json::json;
    use std::ops::ControlFlow;

    const TYPES: [&str; 5] = ["RandomListNode", "GraphNode", "NaryTreeNode", "QuadTreeNode", "NestedInteger[]"];

    #[test]
    fn drawn_listed_and_edited_structures_are_legal_and_can_be_read_back() {
        for kind in TYPES {
            let problem = function_problem(&format!("x: {kind}"), json!({"x": {"length": [0, 60], "range": [0, 99]}}));
            let constraints = &problem.constraints;
            let mut random = Random::new(5);
            let mut inputs = smallest_inputs(constraints, 2, 30);
            for (size, name) in (0..90).zip(["random", "path", "balanced"].into_iter().cycle()) {
                let drawn = generate(constraints, name, Scale::UpTo(size), &mut random);
                inputs.extend(near_miss(constraints, &drawn, &mut random));
                inputs.push(drawn);
            }
            assert!(inputs.len() > 130, "{kind}");
            for input in inputs {
                assert_eq!(constraints.violation(&input), None, "{kind} {}", list_text(&input));
                assert_eq!(problem.signature.parse_input(&list_text(&input)).unwrap(), input);
            }
        }
    }

    #[test]
    fn a_structure_shrinks_to_the_least_that_fails() {
        for (kind, least) in TYPES.into_iter().zip([2, 2, 2, 4, 2]) {
            let problem = function_problem(&format!("x: {kind}"), json!({"x": {"length": [0, 40], "range": [0, 99]}}));
            let count = |input: &[Value]| crate::problem::numbers_in(&kind.parse().unwrap(), &input[0]).len();
            let drawn = generate(&problem.constraints, "random", Scale::Largest, &mut Random::new(1));
            let mut fails = |input: &[Value]| ControlFlow::Continue(count(input) >= 2);
            assert_eq!(count(&shrink(&problem.constraints, drawn, &mut fails, &|| false)), least, "{kind}");
        }
    }
}
