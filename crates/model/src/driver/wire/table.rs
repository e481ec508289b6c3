//! The table of nodes as text.

use crate::driver::plan::{Holds, NodeClass, NodeField};
use crate::support::text::shortened;
use crate::value::{Node, Nodes, Value};
use serde_json::Value as Json;

pub const DELETED: &str = "it leads to a node that has been deleted";

pub fn write_table(class: &NodeClass, nodes: &Nodes) -> String {
    let mut rows = Vec::with_capacity(nodes.0.len());
    for node in &nodes.0 {
        let mut links = node.links.iter().map(|&link| index_value(link));
        let mut cells = Vec::with_capacity(class.fields.len());
        for field in &class.fields {
            cells.push(match field.holds {
                Holds::Integer => Value::Int(node.value),
                Holds::Boolean if field.name == "val" => Value::Bool(node.value != 0),
                Holds::Boolean => Value::Bool(node.is_leaf),
                Holds::Link => links.next().unwrap_or(Value::Null),
                Holds::Links => Value::List(links.by_ref().collect()),
            });
        }
        rows.push(Value::List(cells));
    }
    Value::List(rows).to_string()
}

pub fn index_value(index: Option<usize>) -> Value {
    index.map_or(Value::Null, |index| Value::Int(index as i64))
}

/// None if it is no table. A row that makes no sense gives a node with a fault.
pub fn read_table(class: &NodeClass, text: &str) -> Option<Nodes> {
    let rows: Vec<Json> = serde_json::from_str(text).ok()?;
    let mut nodes = Nodes::default();
    for row in &rows {
        let node = read_row(class, row, rows.len());
        nodes.add(node.unwrap_or_else(|fault| Node { fault: Some(fault), ..Node::default() }));
    }
    Some(nodes)
}

fn read_row(class: &NodeClass, row: &Json, row_count: usize) -> Result<Node, String> {
    let cells = match row {
        Json::Array(cells) if cells.len() == class.fields.len() => cells,
        Json::Null => return Err(DELETED.into()),
        _ => return Err(format!("it leads to {}, which is no {}", describe(row), class.name)),
    };
    let mut node = Node::default();
    for (field, cell) in class.fields.iter().zip(cells) {
        if read_cell(field, cell, row_count, &mut node).is_none() {
            return Err(format!("`{}` of a node holds {}", field.name, describe(cell)));
        }
    }
    Ok(node)
}

fn read_cell(field: &NodeField, cell: &Json, row_count: usize, node: &mut Node) -> Option<()> {
    match field.holds {
        Holds::Integer => node.value = i32::try_from(cell.as_i64()?).ok()?.into(),
        Holds::Boolean if field.name == "val" => node.value = cell.as_bool()?.into(),
        Holds::Boolean => node.is_leaf = cell.as_bool()?,
        Holds::Link => node.links.push(read_link(cell, row_count)?),
        Holds::Links => {
            for link in cell.as_array()? {
                node.links.push(read_link(link, row_count)?);
            }
        }
    }
    Some(())
}

/// None if it is neither null nor the index of a row.
pub fn read_link(cell: &Json, row_count: usize) -> Option<Option<usize>> {
    if cell.is_null() {
        return Some(None);
    }
    let index = usize::try_from(cell.as_u64()?).ok()?;
    if index < row_count { Some(Some(index)) } else { None }
}

/// A driver writes `{"found": WORDS}` for a value that JSON cannot hold.
pub fn describe(cell: &Json) -> String {
    let foreign = cell.as_array().and_then(|items| items.iter().find(|item| item.is_object())).unwrap_or(cell);
    match foreign["found"].as_str() {
        Some(words) => shortened(words, 80),
        None => shortened(&cell.to_string(), 40),
    }
}
