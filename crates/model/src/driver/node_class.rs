//! The class of a traced call's nodes. Its fields are the columns of the table that they travel in.

use crate::value::{Linked, Type};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct NodeClass {
    #[serde(rename = "type")]
    pub kind: Type,
    /// As LeetCode has it in most languages.
    pub name: &'static str,
    pub fields: Vec<NodeField>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct NodeField {
    pub name: &'static str,
    pub holds: Holds,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Holds {
    Integer,
    Boolean,
    /// A node, or null.
    Link,
    /// A list of nodes.
    Links,
}

impl NodeClass {
    /// None for a type that is no node.
    pub fn of(kind: &Type) -> Option<Self> {
        use Holds::{Boolean, Integer, Link, Links};
        let (name, fields): (_, &[_]) = match kind {
            Type::ListNode => ("ListNode", &[("val", Integer), ("next", Link)]),
            Type::TreeNode => ("TreeNode", &[("val", Integer), ("left", Link), ("right", Link)]),
            Type::Linked(Linked::RandomList) => ("Node", &[("val", Integer), ("next", Link), ("random", Link)]),
            Type::Linked(Linked::Graph) => ("Node", &[("val", Integer), ("neighbors", Links)]),
            Type::Linked(Linked::NextTree) => {
                ("Node", &[("val", Integer), ("left", Link), ("right", Link), ("next", Link)])
            }
            Type::Linked(Linked::NaryTree) => ("Node", &[("val", Integer), ("children", Links)]),
            Type::Linked(Linked::QuadTree) => (
                "Node",
                &[
                    ("val", Boolean),
                    ("isLeaf", Boolean),
                    ("topLeft", Link),
                    ("topRight", Link),
                    ("bottomLeft", Link),
                    ("bottomRight", Link),
                ],
            ),
            _ => return None,
        };
        let fields = fields.iter().map(|&(name, holds)| NodeField { name, holds }).collect();
        Some(Self { kind: kind.clone(), name, fields })
    }
}
