//! Draws linked structures and nested lists as outlines, with a line for each node or level.

use super::layout::{Block, Style, around, clipped, flowed, titled};
use judge_model::support::text::counted;
use judge_model::value::{Linked, Nodes, Type, Value};

const MOST_LINES: usize = 14;
/// Of a deeper node's ancestors, only the nearest get a guide line.
const MOST_GUIDES: usize = 8;
const QUARTERS: [&str; 4] = ["topLeft", "topRight", "bottomLeft", "bottomRight"];

/// The start of a structure. None for any other type, and for an empty one.
pub fn draw(value: &Value, kind: &Type, width: usize) -> Option<Block> {
    let lines = outline(value, kind).filter(|lines| !lines.is_empty())?;
    Some(window(&lines, None, Style::Plain, width))
}

/// Both structures around the first line in which they differ, which is marked. Each comes with its title.
pub fn diff(expected: (&str, &Value), actual: (&str, &Value), kind: &Type, width: usize) -> Option<Block> {
    let expected_lines = outline(expected.1, kind)?;
    let actual_lines = outline(actual.1, kind)?;
    let in_common = expected_lines.iter().zip(&actual_lines).take_while(|(left, right)| left == right).count();
    let pictures = vec![
        titled(expected.0, window(&expected_lines, Some(in_common), Style::Good, width)),
        titled(actual.0, window(&actual_lines, Some(in_common), Style::Bad, width)),
    ];
    Some(flowed(pictures, width))
}

fn window(lines: &[String], marked: Option<usize>, style: Style, width: usize) -> Block {
    let margin = if marked.is_some() { "  " } else { "" };
    let left_out = |count: usize| Style::Faint.of(format!("{margin}… {}", counted(count, "more line")));
    let shown = around(marked.unwrap_or(0), MOST_LINES, lines.len());
    let mut block = Block::new();
    if shown.start > 0 {
        block.push(left_out(shown.start));
    }
    for index in shown.clone() {
        let text = clipped(&lines[index], width.saturating_sub(margin.len()));
        let is_marked = marked == Some(index);
        block.push(if is_marked {
            style.of(format!("› {text}"))
        } else {
            Style::Plain.of(format!("{margin}{text}"))
        });
    }
    if shown.end < lines.len() {
        block.push(left_out(lines.len() - shown.end));
    } else if marked == Some(lines.len()) {
        block.push(style.of("› no more nodes"));
    }
    block
}

fn outline(value: &Value, kind: &Type) -> Option<Vec<String>> {
    let items = value.items();
    match kind {
        Type::Linked(Linked::RandomList) => Some(items.iter().enumerate().map(random_list_line).collect()),
        Type::Linked(Linked::Graph) => Some((1..).zip(items).map(graph_line).collect()),
        Type::Linked(Linked::NextTree) => {
            let levels = items.split(|item| *item == Value::Null).filter(|level| !level.is_empty());
            Some(levels.map(|level| joined(level, " → ")).collect())
        }
        Type::Linked(linked) => Some(tree_lines(&Nodes::of(kind, value).ok()?, *linked)),
        _ if kind.is_structure() && value.int().is_none() => Some(nested_lines(value)),
        _ => None,
    }
}

fn joined(values: &[Value], separator: &str) -> String {
    values.iter().map(Value::to_string).collect::<Vec<_>>().join(separator)
}

fn random_list_line((position, node): (usize, &Value)) -> String {
    match node.items() {
        [value, Value::Int(target)] => format!("node {position}: {value}, random → node {target}"),
        [value, _] => format!("node {position}: {value}, random → null"),
        _ => String::new(),
    }
}

fn graph_line((node, neighbours): (usize, &Value)) -> String {
    let mut neighbours = neighbours.items().to_vec();
    neighbours.sort_by(Value::order);
    if neighbours.is_empty() { node.to_string() } else { format!("{node} ── {}", joined(&neighbours, ", ")) }
}

fn tree_lines(nodes: &Nodes, linked: Linked) -> Vec<String> {
    let Some(root) = nodes.first() else { return Vec::new() };
    let label = |&(index, place): &(usize, Option<usize>)| {
        let node = &nodes.0[index];
        let quarter = place.and_then(|place| QUARTERS.get(place)).map_or(String::new(), |name| format!("{name}: "));
        match linked {
            Linked::QuadTree if node.is_leaf => format!("{quarter}all {}", node.value),
            Linked::QuadTree => format!("{quarter}split"),
            _ => node.value.to_string(),
        }
    };
    let children = |&(index, _): &(usize, Option<usize>)| {
        let links = nodes.0[index].links.iter().enumerate();
        links.filter_map(|(place, link)| Some(((*link)?, Some(place)))).collect()
    };
    branches((root, None), label, children)
}

fn nested_lines(list: &Value) -> Vec<String> {
    let label = |item: &&Value| if item.items().is_empty() { item.to_string() } else { "list".into() };
    branches(list, label, |item| item.items().iter().collect())
}

/// A line for each node in preorder, behind the guides that lead to it.
fn branches<N>(root: N, label: impl Fn(&N) -> String, children: impl Fn(&N) -> Vec<N>) -> Vec<String> {
    let mut lines = vec![label(&root)];
    // For each ancestor of the node in hand, the children that are still to come.
    let mut waiting = vec![children(&root).into_iter()];
    while let Some(siblings) = waiting.last_mut() {
        let Some(node) = siblings.next() else {
            waiting.pop();
            continue;
        };
        let branch = if siblings.len() > 0 { "├─ " } else { "└─ " };
        let ancestors = &waiting[..waiting.len() - 1];
        let skipped = ancestors.len().saturating_sub(MOST_GUIDES);
        let start = if skipped > 0 { format!("(depth {}) ", waiting.len()) } else { String::new() };
        let guides: String =
            ancestors[skipped..].iter().map(|rest| if rest.len() > 0 { "│  " } else { "   " }).collect();
        lines.push(format!("{start}{guides}{branch}{}", label(&node)));
        waiting.push(children(&node).into_iter());
    }
    lines
}
