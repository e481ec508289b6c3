//! Finds constraints that no value can meet, as far as their constant bounds tell. Trying would take minutes.

use crate::problem::{Constraints, Domain, Scope, Span};
use crate::value::Type;

/// In words that name the constraint.
pub fn conflict(constraints: &Constraints) -> Option<String> {
    let mut params = constraints.groups.iter().flat_map(|group| &group.params);
    params.find_map(|(param, domain)| Some(format!("constraints.{}: {}", param.name, conflict_in(domain)?)))
}

fn conflict_in(domain: &Domain) -> Option<String> {
    let (least, _) = constant(&domain.length)?;
    if least == 0 || domain.tuple || domain.has_choices() {
        return None;
    }
    let item = domain.part(0);
    if domain.distinct
        && let Some(variety) = variety(item).filter(|&variety| variety < least)
    {
        return Some(format!(
            "its `length` asks for {least} distinct items, and only {variety} exist; lower it, or allow more values"
        ));
    }
    let least_each = constant(&item.length).map_or(u64::from(item.is_scalar()), |(least, _)| least);
    let least_total = least.saturating_mul(least_each);
    if let Some((_, most)) = constant(&domain.total).filter(|&(_, most)| most < least_total) {
        return Some(format!("its lengths ask for {least_total} elements, and its `total` allows {most}; mend either"));
    }
    conflict_in(item)
}

/// The bounds of a length, if they name no parameter.
fn constant(span: &Option<Span>) -> Option<(u64, u64)> {
    let (least, most) = span.as_ref().filter(|span| span.names().is_empty())?.whole(&Scope::default());
    Some((least.max(0) as u64, most.max(0) as u64))
}

/// How many values it has at most. None if that is not known.
fn variety(domain: &Domain) -> Option<u64> {
    if domain.has_choices() {
        return Some(domain.choices.len() as u64);
    }
    match domain.kind {
        Type::Boolean => Some(2),
        Type::Integer | Type::Long => {
            let range = domain.range.as_ref().filter(|range| range.names().is_empty())?;
            let (least, most) = range.whole(&Scope::default());
            Some(most.abs_diff(least).saturating_add(1))
        }
        Type::Array(..) if domain.tuple => {
            domain.parts.iter().try_fold(1, |count: u64, part| count.checked_mul(variety(part)?))
        }
        Type::Array(..) | Type::String => {
            let (least, most) = constant(&domain.length).filter(|&(_, most)| most <= 64)?;
            let of_item = variety(domain.part(0))?;
            (least..=most).try_fold(0, |count: u64, length| count.checked_add(of_item.checked_pow(length as u32)?))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::function_problem;
    use serde_json::{Value, json};

    fn conflict(kind: &str, constraint: Value) -> String {
        let problem = function_problem(&format!("x: {kind}"), json!({"x": constraint}));
        super::conflict(&problem.constraints).unwrap_or_default()
    }

    #[test]
    fn only_what_no_value_meets_is_a_conflict() {
        let words =
            |least: u32| json!({"length": [least, 99], "distinct": true, "alphabet": "ab", "each": {"length": [1, 3]}});
        assert_eq!(conflict("string[]", words(14)), "");
        assert!(conflict("string[]", words(15)).contains("only 14 exist"));
        let numbers = json!({"length": [11, 20], "distinct": true, "range": [1, 10]});
        assert!(conflict("integer[]", numbers).starts_with("constraints.x: its `length` asks for 11 distinct"));
        let rows = |most: u32| json!({"length": [3, 9], "columns": [4, 9], "total": [0, most]});
        assert_eq!(conflict("integer[][]", rows(12)), "");
        assert!(conflict("integer[][]", rows(11)).contains("12 elements"));
    }
}
