//! The numbers, letters and lengths that an input may have, where a problem declares them and where it does not.

use super::MOST_ELEMENTS;
use crate::problem::{Domain, Scope, Span};
use crate::value::{Type, Value};
use std::borrow::Cow;

const UNDECLARED_RANGE: (i64, i64) = (-1000, 1000);

/// The least and the greatest whole number. They fit the type, and the least is never above the greatest.
pub fn whole_range(domain: &Domain, scope: &Scope) -> (i64, i64) {
    let (low, high) = match &domain.range {
        Some(range) => range.whole(scope),
        None => UNDECLARED_RANGE,
    };
    let high = high.max(low);
    if domain.kind == Type::Long {
        return (low, high);
    }
    let fit = |number: i64| number.clamp(i32::MIN.into(), i32::MAX.into());
    (fit(low), fit(high))
}

pub fn real_range(domain: &Domain, scope: &Scope) -> (f64, f64) {
    match &domain.range {
        Some(range) => range.real(scope),
        None => (UNDECLARED_RANGE.0 as f64, UNDECLARED_RANGE.1 as f64),
    }
}

/// The values of a scalar that has few enough to list, and none of a number with a range.
pub fn listed_values(domain: &Domain) -> Cow<'_, [Value]> {
    match domain.kind {
        _ if domain.has_choices() => Cow::Borrowed(&domain.choices),
        Type::Boolean => [false, true].into_iter().map(Value::Bool).collect(),
        Type::Character => ('a'..='z').map(Value::Char).collect(),
        _ => Cow::Borrowed(&[]),
    }
}

/// Where `count` numbers in a row start, if they are to begin at `wanted` as far as the range allows.
pub fn start_of_run(wanted: i64, count: usize, (low, high): (i64, i64)) -> i64 {
    wanted.min(high.saturating_sub(count as i64 - 1)).max(low)
}

/// These stand in for bounds that the problem does not declare.
pub const UNDECLARED_LENGTHS: Lengths = Lengths { least: 1, most: 10_000 };
pub const UNDECLARED_INNER_LENGTHS: Lengths = Lengths { least: 1, most: 100 };

/// A declared bound is cut down to this, so that it cannot exhaust memory.
const LONGEST: i64 = 4 * MOST_ELEMENTS as i64;

/// Both are included, and `least` is never above `most`.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub least: usize,
    pub most: usize,
}

impl Lengths {
    /// None if the problem declares no such span.
    pub fn of(span: &Option<Span>, scope: &Scope) -> Option<Self> {
        let (least, most) = span.as_ref()?.whole(scope);
        let least = least.clamp(0, LONGEST);
        let most = most.clamp(least, LONGEST);
        Some(Self { least: least as usize, most: most as usize })
    }

    /// Those of a list or string, which is a parameter or is `nested` in one.
    pub fn of_list(domain: &Domain, scope: &Scope, nested: bool) -> Self {
        if domain.tuple {
            return Self { least: domain.parts.len(), most: domain.parts.len() };
        }
        let undeclared = if nested || domain.rectangle { UNDECLARED_INNER_LENGTHS } else { UNDECLARED_LENGTHS };
        Self::of(&domain.length, scope).unwrap_or(undeclared)
    }

    pub fn clamp(self, length: usize) -> usize {
        length.clamp(self.least, self.most)
    }

    /// Those up to `limit`, or just the least if it is above that.
    pub fn up_to(self, limit: usize) -> Self {
        Self { least: self.least, most: self.clamp(limit) }
    }
}
