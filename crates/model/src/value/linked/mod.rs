//! Linked structures as a flat table of nodes, so that no work on them needs recursion.
//!
//! `read` fills the table from LeetCode's notation for each type, and `write` turns it back.

mod cycle;
mod read;
#[cfg(test)]
mod tests;
mod write;

pub use write::Written;

use super::{Type, Value};

/// The structures beyond plain lists and binary trees. A solution knows the nodes of each as `Node`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linked {
    RandomList,
    Graph,
    NextTree,
    NaryTree,
    QuadTree,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    pub value: i64,
    /// Only of a quad tree's node.
    pub is_leaf: bool,
    /// Indices into the table, in the order of the fields that hold them.
    pub links: Vec<Option<usize>>,
    /// What a solution has spoilt in it. That matters only if the answer leads to it.
    pub fault: Option<String>,
}

/// Every link leads to a node of the table.
#[derive(Clone, Debug, Default)]
pub struct Nodes(pub Vec<Node>);

impl Node {
    pub fn new(value: i64, links: usize) -> Self {
        Self { value, links: vec![None; links], ..Self::default() }
    }
}

impl Nodes {
    /// The nodes of one value, in the order that it lists them.
    pub fn of(kind: &Type, written: &Value) -> Result<Self, String> {
        let mut nodes = Self::default();
        nodes.read(kind, written)?;
        Ok(nodes)
    }

    pub fn first(&self) -> Option<usize> {
        if self.0.is_empty() { None } else { Some(0) }
    }

    /// Adds a node, and gives its index.
    pub fn add(&mut self, node: Node) -> usize {
        self.0.push(node);
        self.0.len() - 1
    }
}

impl Linked {
    /// The one spelling of a value, or what is wrong with it.
    pub fn canonical(self, written: &Value) -> Result<Value, String> {
        if self == Self::NextTree {
            return read::levels(written);
        }
        let kind = Type::Linked(self);
        let nodes = Nodes::of(&kind, written)?;
        let Written { value, order } = nodes.write(&kind, nodes.first())?;
        if order.len() < nodes.0.len() {
            return Err("some nodes cannot be reached from the first; join them to it".into());
        }
        Ok(value)
    }
}
