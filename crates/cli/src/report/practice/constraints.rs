//! A problem's constraints, as lines to read.

use judge_model::problem::file::TreeKind;
use judge_model::problem::{Constraints, Domain, Span};
use judge_model::value::{Type, Value};

const INDICES: [&str; 4] = ["i", "j", "k", "l"];

pub fn lines(constraints: &Constraints) -> Vec<String> {
    let mut lines = Vec::new();
    for group in &constraints.groups {
        let owner = if constraints.is_design { format!("{}: ", group.name) } else { String::new() };
        for (param, domain) in &group.params {
            let node = param.node_of.as_ref().map(|tree| format!("{} is a node of {tree}", param.name));
            lines.extend(node.into_iter().chain(facts(&param.name, domain, 0)).map(|fact| format!("{owner}{fact}")));
        }
    }
    lines.extend(constraints.calls.iter().map(|span| within("calls after the constructor", span)));
    lines
}

fn within(subject: &str, Span(least, most): &Span) -> String {
    let (least, most) = (least.to_string(), most.to_string());
    if least == most { format!("{subject} = {least}") } else { format!("{least} <= {subject} <= {most}") }
}

/// What holds for the value called `name`, and then for its parts.
fn facts(name: &str, domain: &Domain, depth: usize) -> Vec<String> {
    let has_nodes = matches!(domain.kind, Type::ListNode | Type::TreeNode);
    let length = if has_nodes { format!("nodes in {name}") } else { format!("{name}.length") };
    let mut found = Vec::new();
    found.extend(domain.length.iter().map(|span| within(&length, span)));
    found.extend(domain.total.iter().map(|span| within(&format!("total size of {name}"), span)));
    found.extend(domain.range.iter().map(|span| within(name, span)));
    found.extend(choices(&domain.choices).map(|choices| format!("{name} is {choices}")));
    let tuple = format!("has {} items", domain.parts.len());
    let qualities = [
        (domain.tuple, &*tuple),
        (domain.square, "is square"),
        (domain.rectangle && !domain.square, "is a rectangle"),
        (domain.tree == Some(TreeKind::Bst), "is a binary search tree"),
        (domain.tree == Some(TreeKind::Complete), "is a complete tree"),
        (domain.sorted, "is in ascending order"),
        (domain.distinct && !domain.distinct_sets, "holds no duplicates"),
        (domain.distinct_sets, "holds no two rows with the same items"),
    ];
    let held: Vec<&str> = qualities.iter().filter(|(holds, _)| *holds).map(|(_, quality)| *quality).collect();
    found.extend((!held.is_empty()).then(|| format!("{name} {}", held.join(" and "))));
    for (position, part) in domain.parts.iter().enumerate() {
        let part_name = match (has_nodes, domain.tuple) {
            (true, _) => format!("each value in {name}"),
            (_, true) => format!("{name}[{position}]"),
            _ => format!("{name}[{}]", INDICES[depth % INDICES.len()]),
        };
        found.extend(facts(&part_name, part, depth + 1));
    }
    found
}

/// "0 or 1", or "'a' to 'z' or '_'". None if any value will do.
fn choices(values: &[Value]) -> Option<String> {
    let follows =
        |a: &Value, b: &Value| matches!((a, b), (&Value::Char(a), &Value::Char(b)) if a as u32 + 1 == b as u32);
    let written =
        |value: &Value| if let Value::Char(letter) = value { format!("{letter:?}") } else { value.to_string() };
    let runs = values.chunk_by(follows).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{} to {}", written(first), written(last))],
        _ => run.iter().map(written).collect(),
    });
    let runs: Vec<String> = runs.collect();
    let (last, others) = runs.split_last()?;
    Some(if others.is_empty() { last.clone() } else { format!("{} or {last}", others.join(", ")) })
}
