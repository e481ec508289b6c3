//! The numbers that an input may hold, where a problem declares a range and where it does not.

use crate::problem::{Domain, Scope};
use crate::value::Type;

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
