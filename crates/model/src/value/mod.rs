//! LeetCode's types and values, and how two values are compared.
//!
//! Values travel as canonical JSON text: no white space, one spelling for each
//! number and string, no trailing nulls in a tree. They become a [`Value`] only
//! when something needs their structure.

mod array_text;
mod board;
mod compare;
mod fault;
mod linked;
mod record;
mod scan;
mod tree;
mod types;

pub use array_text::{ArrayText, items_text};
pub use board::Board;
pub use compare::{Compare, unmatched};
pub use fault::Fault;
pub use linked::{Linked, Node, Nodes, Written};
pub use record::{Field, Record};
pub use scan::{normalise, parse, split_array};
pub use tree::{Slot, Tree};
pub use types::{Brackets, Type};

use judge_runtime::write_text;
use std::borrow::Cow;
use std::cmp::Ordering;
use std::fmt::{self, Write};

/// A linked list is a `List` of its values, a tree a `List` in level order, and a record a `List` of its fields.
#[derive(Clone, Debug, PartialEq, PartialOrd)]
pub enum Value {
    Null,
    Bool(bool),
    Int(i64),
    /// Always finite.
    Float(f64),
    Char(char),
    Text(String),
    List(Vec<Value>),
}

impl Value {
    /// The items of a list, and none of anything else.
    pub fn items(&self) -> &[Value] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    /// The items of a list, or the characters of a string.
    pub fn parts(&self) -> Cow<'_, [Value]> {
        match self {
            Self::Text(text) => text.chars().map(Self::Char).collect(),
            _ => Cow::Borrowed(self.items()),
        }
    }

    /// How often a scalar occurs in it, at any depth.
    pub fn count_of(&self, scalar: &Self) -> usize {
        match self {
            Self::Text(_) | Self::List(_) => self.parts().iter().map(|part| part.count_of(scalar)).sum(),
            _ => usize::from(self == scalar),
        }
    }

    /// Of a list's whole numbers. It saturates.
    pub fn sum(&self) -> i64 {
        self.items().iter().filter_map(Self::int).fold(0, i64::saturating_add)
    }

    pub fn int(&self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(*number),
            _ => None,
        }
    }

    pub fn text(&self) -> Option<&str> {
        match self {
            Self::Text(text) => Some(text),
            _ => None,
        }
    }

    pub fn char(&self) -> Option<char> {
        match self {
            Self::Char(letter) => Some(*letter),
            _ => None,
        }
    }

    /// The items of a list, leaving out a tree's gaps, or the characters of a string.
    pub fn length(&self) -> usize {
        match self {
            Self::Text(text) => text.chars().count(),
            _ => self.items().iter().filter(|item| **item != Self::Null).count(),
        }
    }

    /// How many scalars and characters it holds, at any depth.
    pub fn elements(&self) -> usize {
        match self {
            Self::Null => 0,
            Self::Text(_) => self.length(),
            Self::List(items) => items.iter().map(Self::elements).sum(),
            _ => 1,
        }
    }

    /// For sorting. The order is total, because no float is NaN.
    pub fn order(&self, other: &Self) -> Ordering {
        self.partial_cmp(other).unwrap_or(Ordering::Equal)
    }

    /// Appends the canonical text.
    pub fn write(&self, out: &mut String) {
        match self {
            Self::Null => out.push_str("null"),
            Self::Bool(truth) => _ = write!(out, "{truth}"),
            // Boards are mostly digits, and the formatter is slow.
            Self::Int(digit @ 0..=9) => out.push(char::from(b'0' + *digit as u8)),
            Self::Int(number) => _ = write!(out, "{number}"),
            Self::Float(number) => _ = write!(out, "{number:?}"),
            Self::Char(letter) => write_text(letter.encode_utf8(&mut [0; 4]), out),
            Self::Text(text) => write_text(text, out),
            Self::List(items) => write_list(items, out),
        }
    }
}

fn write_list(items: &[Value], out: &mut String) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        item.write(out);
    }
    out.push(']');
}

/// The canonical text of a list of these items.
pub fn list_text(items: &[Value]) -> String {
    let mut text = String::new();
    write_list(items, &mut text);
    text
}

impl fmt::Display for Value {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = String::new();
        self.write(&mut text);
        formatter.pad(&text)
    }
}
