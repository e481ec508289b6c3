//! The shapes that take a count, a sum or a gap as far as it can go.

use super::sequences::{chain, ramp};
use crate::inputs::range::{listed_values, whole_range};
use crate::problem::{Domain, Scope};
use crate::value::Value;

#[derive(Clone, Copy)]
pub enum Extreme {
    AllLeast,
    /// Or the middle one of listed values.
    AllZero,
    AllMost,
    /// Two ramps, one at each end of the range.
    TwoClusters,
    /// Edges that all leave one node.
    HubOut,
    HubIn,
}

pub const EXTREMES: [(&str, Extreme); 6] = [
    ("all-least", Extreme::AllLeast),
    ("all-zero", Extreme::AllZero),
    ("all-most", Extreme::AllMost),
    ("two-clusters", Extreme::TwoClusters),
    ("hub-out", Extreme::HubOut),
    ("hub-in", Extreme::HubIn),
];

impl Extreme {
    /// None for a value that has no such shape.
    pub fn of(self, domain: &Domain, value: &Value, scope: &Scope) -> Option<Value> {
        match self {
            _ if domain.is_scalar() || domain.has_choices() => None,
            Self::AllLeast | Self::AllZero | Self::AllMost => Some(self.filled(domain, value, scope)),
            _ if !super::is_sequence(domain) => None,
            Self::TwoClusters => two_clusters(domain, value, scope),
            Self::HubOut | Self::HubIn => self.hub(domain, value, scope),
        }
    }

    fn filled(self, domain: &Domain, value: &Value, scope: &Scope) -> Value {
        let listed = listed_values(domain);
        if !listed.is_empty() {
            return listed[self.choose(0, listed.len() / 2, listed.len() - 1)].clone();
        }
        match value {
            Value::Int(_) => {
                let (low, high) = whole_range(domain, scope);
                Value::Int(self.choose(low, 0.clamp(low, high), high))
            }
            Value::Text(text) => {
                Value::List(vec![self.filled(domain.part(0), &Value::Null, scope); text.chars().count()])
            }
            Value::List(items) => {
                let fill = |(index, item): (usize, &Value)| match item {
                    Value::Null => Value::Null,
                    _ => self.filled(domain.part(index), item, scope),
                };
                Value::List(items.iter().enumerate().map(fill).collect())
            }
            _ => value.clone(),
        }
    }

    fn choose<T>(self, least: T, zero: T, most: T) -> T {
        match self {
            Self::AllLeast => least,
            Self::AllMost => most,
            _ => zero,
        }
    }

    fn hub(self, domain: &Domain, value: &Value, scope: &Scope) -> Option<Value> {
        let mut rows = chain(domain.part(0), value, scope)?;
        let hub = rows.first()?.items().first()?.clone();
        for row in &mut rows {
            let Value::List(ends) = row else { return None };
            ends[0] = hub.clone();
            if matches!(self, Self::HubIn) {
                ends.swap(0, 1);
            }
        }
        Some(Value::List(rows))
    }
}

fn two_clusters(domain: &Domain, value: &Value, scope: &Scope) -> Option<Value> {
    let number = domain.part(0).part(0);
    if number.has_choices() || !number.kind.is_whole_number() {
        return None;
    }
    let (low, high) = whole_range(number, scope);
    let mut ladder = ramp(domain, value, scope);
    let least = *ends(ladder.first()?).first()?;
    let most = *ends(ladder.last()?).last()?;
    let half = ladder.len() / 2;
    for (index, item) in ladder.iter_mut().enumerate() {
        let shift = if index < half { low.saturating_sub(least) } else { high.saturating_sub(most) };
        shift_ends(item, shift);
    }
    Some(Value::List(ladder))
}

/// A number itself, or the first two of a row.
fn ends(item: &Value) -> Vec<i64> {
    item.int().into_iter().chain(item.items().iter().take(2).filter_map(Value::int)).collect()
}

fn shift_ends(item: &mut Value, shift: i64) {
    match item {
        Value::Int(number) => *number = number.saturating_add(shift),
        Value::List(row) => row.iter_mut().take(2).for_each(|end| shift_ends(end, shift)),
        _ => {}
    }
}
