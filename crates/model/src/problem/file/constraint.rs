//! A constraint as a problem file writes it.

use super::Relation;
use crate::problem::{Bound, Span};
use serde::{Deserialize, Serialize};
use std::num::NonZeroU32;

/// The legal values of one parameter. `range`, `one_of` and `alphabet` hold at every depth.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields, default)]
pub struct Constraint {
    /// The least and most items, rows, characters or nodes.
    pub length: Option<Span>,
    /// The least and most columns of a rectangle.
    pub columns: Option<Span>,
    /// As many columns as rows.
    pub square: bool,
    /// The least and most scalars and characters in all.
    pub total: Option<Span>,
    /// The least and greatest number.
    pub range: Option<Span>,
    /// The only values allowed.
    pub one_of: Vec<serde_json::Value>,
    /// The characters allowed. `a-z` is a range, and a `-` at either end is itself.
    pub alphabet: Option<String>,
    /// What holds for each item.
    pub each: Option<Box<Constraint>>,
    /// A list of fixed length, with one constraint for each position.
    pub fields: Vec<Constraint>,
    /// No item is less than the one before.
    pub sorted: bool,
    /// No two items or nodes are equal.
    pub distinct: bool,
    /// No two rows hold the same items, in whatever order.
    pub distinct_sets: bool,
    /// The positions in a row that `distinct` or `distinct_sets` looks at; all of them unless given.
    pub distinct_by: Vec<usize>,
    /// No two numbers are equal, in one row or in two.
    pub distinct_cells: bool,
    /// The numbers at these positions, read row after row, are each greater than the one before.
    pub increasing: Vec<usize>,
    /// Another parameter, which this one never equals.
    pub differs_from: Option<String>,
    pub tree: Option<TreeKind>,
    /// No item is greater than the one before.
    pub descending: bool,
    /// A whole number, or a list's length, goes up from its least bound in steps of this.
    pub step: Option<NonZeroU32>,
    /// Values that a whole number must not have.
    pub except: Vec<Bound>,
    /// The least and greatest sum of a list of whole numbers.
    pub sum: Option<Span>,
    /// How the numbers at two positions of a list compare, as in `[0] < [1]`, `[0] <= [1]` or `[0] != [1]`.
    pub relations: Vec<Relation>,
    /// Items that always have one value.
    pub fixed: Vec<FixedItem>,
    /// Values that must occur, at any depth.
    pub contains: Vec<Occurrence>,
    pub graph: Option<GraphKind>,
    pub form: Option<Form>,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FixedItem {
    /// An index for each depth, such as `[0, "grid.columns - 1"]`.
    pub at: Vec<Bound>,
    pub value: serde_json::Value,
}

#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Occurrence {
    /// A number or a character.
    pub value: serde_json::Value,
    /// How often it occurs at the least and at the most.
    pub count: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum GraphKind {
    /// Undirected edges that join all nodes, with no cycle. A row starts with two nodes, which are those of its range.
    Tree,
    /// Undirected edges that join all nodes.
    Connected,
    /// Directed edges with no cycle.
    Acyclic,
    /// A tree as the parent of each node. Node 0 is the root, and has -1.
    Parents,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// No space is first, last or beside another.
    Words,
    /// Digits that do not start with a zero, unless that is all.
    Numeral,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum TreeKind {
    /// A binary search tree with distinct values.
    Bst,
    /// Every level is full but the last, which fills from the left.
    Complete,
}
