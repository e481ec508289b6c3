//! The constraints that a value is not drawn to meet. It is drawn without them, and `inputs/mend` then edits it.

use super::Domain;
use super::graph::is_graph;
use crate::problem::file::{Constraint, FixedItem, Form, GraphKind, Occurrence, Relation};
use crate::problem::{Bound, Scope, Span};
use crate::value::{self, Type, Value};
use std::collections::HashSet;

#[derive(Clone, Debug)]
pub enum Demand {
    Step(i64),
    Except(Vec<Bound>),
    Sum(Span),
    Descending,
    DistinctCells,
    Increasing(Vec<usize>),
    Relation(Relation),
    Fixed { at: Vec<Bound>, value: Value },
    Contains { value: Value, count: Span },
    Graph(GraphKind),
    Form(Form),
}

impl Demand {
    /// In the order in which they are best mended.
    pub(super) fn all_in(written: &Constraint, kind: &Type) -> Result<Vec<Self>, String> {
        let mut demands = Vec::new();
        demands.extend(written.step.map(|step| Self::Step(step.get().into())));
        if !written.except.is_empty() {
            demands.push(Self::Except(written.except.clone()));
        }
        demands.extend(written.sum.clone().map(Self::Sum));
        if written.descending {
            demands.push(Self::Descending);
        }
        if written.distinct_cells {
            demands.push(Self::DistinctCells);
        }
        if !written.increasing.is_empty() {
            demands.push(Self::Increasing(written.increasing.clone()));
        }
        demands.extend(written.relations.iter().copied().map(Self::Relation));
        for item in &written.fixed {
            demands.push(Self::fixed(item, kind)?);
        }
        for Occurrence { value, count } in &written.contains {
            let scalar = match kind.base() {
                Type::String => &Type::Character,
                Type::ListNode => &Type::Integer,
                base => base,
            };
            let value = value::parse(&value.to_string(), scalar).map_err(|fault| format!("`contains`: {fault}"))?;
            demands.push(Self::Contains { value, count: count.clone() });
        }
        demands.extend(written.graph.map(Self::Graph));
        demands.extend(written.form.map(Self::Form));
        Ok(demands)
    }

    fn fixed(item: &FixedItem, mut kind: &Type) -> Result<Self, String> {
        for _ in &item.at {
            kind = match kind {
                Type::Array(item, _) => item,
                Type::String => &Type::Character,
                _ => return Err("`fixed`: `at` has more indices than the value has depths; remove some".into()),
            };
        }
        if item.at.is_empty() || !kind.is_scalar() {
            return Err("`fixed`: `at` must lead to a single value; give an index for each depth".into());
        }
        let value = value::parse(&item.value.to_string(), kind).map_err(|fault| format!("`fixed`: {fault}"))?;
        Ok(Self::Fixed { at: item.at.clone(), value })
    }

    /// The parameters that it depends on.
    pub(super) fn names(&self) -> Vec<&str> {
        match self {
            Self::Except(bounds) | Self::Fixed { at: bounds, .. } => bounds.iter().flat_map(Bound::names).collect(),
            Self::Sum(span) | Self::Contains { count: span, .. } => span.names(),
            _ => Vec::new(),
        }
    }

    pub fn is_met_by(&self, value: &Value, domain: &Domain, scope: &Scope) -> bool {
        match self {
            Self::Step(step) => domain.beyond_step(value, *step, scope) == 0,
            Self::Except(bounds) => bounds.iter().all(|bound| value.int() != Some(bound.whole(scope))),
            Self::Sum(span) => span.holds(value.sum(), scope),
            Self::Descending => value.parts().iter().rev().is_sorted(),
            Self::DistinctCells => {
                let mut seen = HashSet::new();
                value.items().iter().flat_map(Value::items).all(|cell| seen.insert(cell.int()))
            }
            Self::Increasing(positions) => {
                let rows = value.items().iter();
                let numbers = rows.flat_map(|row| positions.iter().filter_map(|&position| row.items().get(position)));
                numbers.is_sorted_by(|number, next| number < next)
            }
            Self::Relation(Relation { left, comparison, right }) => {
                match (value.items().get(*left), value.items().get(*right)) {
                    (Some(Value::Int(left)), Some(Value::Int(right))) => comparison.holds(*left, *right),
                    _ => false,
                }
            }
            Self::Fixed { at, value: wanted } => has_at(value, at, wanted, scope),
            Self::Contains { value: wanted, count } => count.holds(value.count_of(wanted) as i64, scope),
            Self::Graph(kind) => is_graph(*kind, value.items(), domain.nodes(scope)),
            Self::Form(Form::Words) => value.text().is_none_or(|text| text.is_empty() || are_words(text)),
            Self::Form(Form::Numeral) => !matches!(*value.parts(), [Value::Int(0) | Value::Char('0'), _, ..]),
        }
    }

    /// Worded to follow "must".
    pub fn requirement(&self, domain: &Domain) -> String {
        match self {
            Self::Step(step) if domain.is_scalar() => format!("go up from its least value in steps of {step}"),
            Self::Step(step) => format!("go up from its least length in steps of {step}"),
            Self::Except(bounds) => format!("not be {}", joined(bounds, " or ")),
            Self::Sum(span) => format!("have a sum {span}"),
            Self::Descending => "be in descending order".into(),
            Self::DistinctCells => "hold no number twice".into(),
            Self::Increasing(positions) => format!("have ever greater numbers at {positions:?}, row after row"),
            Self::Relation(relation) => format!("have {relation}"),
            Self::Fixed { at, value } => format!("have {value} at [{}]", joined(at, "][")),
            Self::Contains { value, count } => format!("have a count of {value} that is {count}"),
            Self::Graph(GraphKind::Tree) => "be the edges of a tree on all the nodes".into(),
            Self::Graph(GraphKind::Connected) => "connect all the nodes".into(),
            Self::Graph(GraphKind::Acyclic) => "be directed edges with no cycle".into(),
            Self::Graph(GraphKind::Parents) => "give each node's parent in a tree, and -1 for node 0".into(),
            Self::Form(Form::Words) => "be words with one space between them".into(),
            Self::Form(Form::Numeral) => "have no leading zero".into(),
        }
    }
}

impl Domain {
    /// How far a number, or a list's length, lies above the step below it. Without a least bound, steps start at 0.
    pub(crate) fn beyond_step(&self, value: &Value, step: i64, scope: &Scope) -> i64 {
        let (number, span) = match value.int() {
            Some(number) => (number, &self.range),
            None => (value.length() as i64, &self.length),
        };
        let least = span.as_ref().map_or(0, |span| span.whole(scope).0);
        (number.rem_euclid(step) - least.rem_euclid(step)).rem_euclid(step)
    }

    /// The first and the last node of a list of edges, which are the bounds of a row's first number.
    pub(crate) fn nodes(&self, scope: &Scope) -> Option<(i64, i64)> {
        Some(self.part(0).part(0).range.as_ref()?.whole(scope))
    }
}

/// A list that is too short has nothing there to be wrong.
fn has_at(value: &Value, at: &[Bound], wanted: &Value, scope: &Scope) -> bool {
    let Some((index, deeper)) = at.split_first() else { return value == wanted };
    value.parts().get(index.whole(scope) as usize).is_none_or(|item| has_at(item, deeper, wanted, scope))
}

fn are_words(text: &str) -> bool {
    text.split(' ').all(|word| !word.is_empty())
}

fn joined(bounds: &[Bound], separator: &str) -> String {
    bounds.iter().map(Bound::to_string).collect::<Vec<_>>().join(separator)
}
