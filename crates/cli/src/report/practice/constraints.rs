//! A problem's constraints, as lines to read.

use judge_model::problem::file::TreeKind;
use judge_model::problem::{Constraints, Domain, Span};
use judge_model::value::{Linked, Type, Value};

const INDICES: [&str; 4] = ["i", "j", "k", "l"];
/// This many consecutive letters are written as a range.
const SHORTEST_RANGE: usize = 4;

pub fn lines(constraints: &Constraints) -> Vec<String> {
    let mut lines = Vec::new();
    for group in &constraints.groups {
        let method = if constraints.is_design { format!("{}: ", group.name) } else { String::new() };
        for (param, domain) in &group.params {
            if let Some(tree) = &param.node_of {
                lines.push(format!("{method}{} is a node of {tree}", param.name));
            }
            for fact in facts(&param.name, domain, 0) {
                lines.push(format!("{method}{fact}"));
            }
        }
    }
    if let Some(span) = &constraints.calls {
        lines.push(within("calls after the constructor", span));
    }
    lines
}

fn within(subject: &str, Span(least, most): &Span) -> String {
    let least = least.to_string();
    let most = most.to_string();
    if least == most { format!("{subject} = {least}") } else { format!("{least} <= {subject} <= {most}") }
}

/// What holds for the value called `name`, and then for its parts.
fn facts(name: &str, domain: &Domain, depth: usize) -> Vec<String> {
    let has_nodes = domain.kind.is_node() || domain.is_structure();
    let mut lines = Vec::new();
    if let Some(span) = &domain.length {
        match domain.kind {
            Type::Record(_) => {}
            Type::Linked(Linked::QuadTree) => lines.push(within(&format!("leaves in {name}"), span)),
            _ if domain.kind.is_node() => lines.push(within(&format!("nodes in {name}"), span)),
            _ if domain.is_structure() => lines.push(within(&format!("integers in {name}"), span)),
            _ => lines.push(within(&format!("{name}.length"), span)),
        }
    }
    if let Some(span) = &domain.total {
        lines.push(within(&format!("total size of {name}"), span));
    }
    if let Some(span) = &domain.range {
        lines.push(within(name, span));
    }
    if let Some(choices) = choices(&domain.choices) {
        lines.push(format!("{name} is {choices}"));
    }
    let qualities = qualities(domain);
    if !qualities.is_empty() {
        lines.push(format!("{name} {}", qualities.join(" and ")));
    }
    if let Some(other) = &domain.differs_from {
        lines.push(format!("{name} differs from {other}"));
    }
    for demand in &domain.demands {
        lines.push(format!("{name} must {}", demand.requirement(domain)));
    }
    for (position, part) in domain.parts.iter().enumerate() {
        let part_name = if has_nodes {
            format!("each value in {name}")
        } else if let Type::Record(record) = &domain.kind {
            if domain.tuple {
                format!("{name}.{}", record.fields[position].name)
            } else {
                format!("each field of {name}")
            }
        } else if domain.tuple {
            format!("{name}[{position}]")
        } else {
            format!("{name}[{}]", INDICES[depth % INDICES.len()])
        };
        lines.extend(facts(&part_name, part, depth + 1));
    }
    lines
}

/// Each follows the value's name in a sentence.
fn qualities(domain: &Domain) -> Vec<String> {
    let mut qualities = Vec::new();
    if domain.tuple {
        qualities.push(format!("has {} items", domain.parts.len()));
    }
    if domain.square {
        qualities.push("is square".into());
    } else if domain.rectangle {
        qualities.push("is a rectangle".into());
    }
    if domain.tree == Some(TreeKind::Bst) {
        qualities.push("is a binary search tree".into());
    } else if domain.tree == Some(TreeKind::Complete) {
        qualities.push("is a complete tree".into());
    }
    if domain.sorted {
        qualities.push("is in ascending order".into());
    }
    if !domain.distinct_by.is_empty() {
        let order = if domain.distinct_sets { ", in any order" } else { "" };
        qualities.push(format!("holds no two rows with the same items at {:?}{order}", domain.distinct_by));
    } else if domain.distinct_sets {
        qualities.push("holds no two rows with the same items".into());
    } else if domain.distinct {
        qualities.push("holds no duplicates".into());
    }
    qualities
}

/// "0 or 1", or "'a' to 'z' or '_'". None if any value will do.
fn choices(values: &[Value]) -> Option<String> {
    let mut choices = Vec::new();
    for run in values.chunk_by(are_consecutive_letters) {
        if run.len() >= SHORTEST_RANGE {
            choices.push(format!("{} to {}", literal(&run[0]), literal(&run[run.len() - 1])));
        } else {
            choices.extend(run.iter().map(literal));
        }
    }
    let last = choices.pop()?;
    if choices.is_empty() {
        return Some(last);
    }
    Some(format!("{} or {last}", choices.join(", ")))
}

fn are_consecutive_letters(first: &Value, second: &Value) -> bool {
    match (first, second) {
        (Value::Char(first), Value::Char(second)) => u32::from(*first) + 1 == u32::from(*second),
        _ => false,
    }
}

/// A letter goes in single quotes.
fn literal(value: &Value) -> String {
    match value {
        Value::Char(letter) => format!("{letter:?}"),
        _ => value.to_string(),
    }
}
