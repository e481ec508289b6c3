//! The legal values of one parameter: its written constraint, laid over its type.

mod build;
mod demand;
mod graph;
mod structure;
mod violation;

pub use demand::Demand;
pub use graph::{Components, edge_ends, has_cycle};
pub use structure::numbers_in;

use super::Span;
use super::file::TreeKind;
use crate::value::{Type, Value};

#[derive(Clone, Debug, Default)]
pub struct Domain {
    pub kind: Type,
    pub length: Option<Span>,
    pub total: Option<Span>,
    pub range: Option<Span>,
    /// Empty when any value will do.
    pub choices: Vec<Value>,
    /// One for all items, characters or nodes; or one for each position of a tuple.
    pub parts: Vec<Domain>,
    /// Whether it is a list of fixed length, whose positions have domains of their own.
    pub tuple: bool,
    pub rectangle: bool,
    pub square: bool,
    pub sorted: bool,
    pub distinct: bool,
    pub distinct_sets: bool,
    /// The positions that tell rows apart. Empty when all do.
    pub distinct_by: Vec<usize>,
    /// A parameter that this one never equals.
    pub differs_from: Option<String>,
    pub tree: Option<TreeKind>,
    pub demands: Vec<Demand>,
}

impl Domain {
    /// The domain of the item at `index`. A scalar is its own part.
    pub fn part(&self, index: usize) -> &Self {
        self.parts.get(index).or(self.parts.first()).unwrap_or(self)
    }

    pub fn is_scalar(&self) -> bool {
        self.parts.is_empty()
    }

    /// Whether its values have a shape of their own, within which `length` and `range` hold for the numbers.
    pub fn is_structure(&self) -> bool {
        self.kind.is_structure()
    }

    /// Whether its values are listed one by one, by `one_of` or `alphabet`.
    pub fn has_choices(&self) -> bool {
        !self.choices.is_empty()
    }

    /// The parameters that its bounds depend on.
    pub fn names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for span in [&self.length, &self.total, &self.range].into_iter().flatten() {
            names.extend(span.names());
        }
        names.extend(self.differs_from.as_deref());
        for demand in &self.demands {
            names.extend(demand.names());
        }
        for part in &self.parts {
            names.extend(part.names());
        }
        names
    }

    /// What two items share when `distinct` takes them to be equal.
    pub fn distinct_key(&self, item: &Value) -> Value {
        let mut key = item.clone();
        if !self.distinct_by.is_empty() {
            let fields = self.distinct_by.iter().filter_map(|&position| item.items().get(position));
            key = Value::List(fields.cloned().collect());
        }
        if self.distinct_sets
            && let Value::List(row) = &mut key
        {
            row.sort_by(Value::order);
        }
        key
    }
}

#[cfg(test)]
mod tests;
