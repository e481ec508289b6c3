//! The fewest elements that constraints force on an input, and what the generator can afford.

use super::MOST_ELEMENTS;
use super::range::whole_range;
use crate::problem::{Constraints, Domain, Group, Scope, Span};
use crate::value::Value;

/// Where its constraints leave no choice, an input may have this many elements.
pub const MOST_FORCED_ELEMENTS: usize = 4 * MOST_ELEMENTS;

/// The elements of the smallest legal input, or somewhat fewer.
pub fn least_elements(constraints: &Constraints) -> usize {
    least_of_each(constraints).into_iter().map(|(_, count)| count).fold(0, usize::saturating_add)
}

/// Why no input can be generated at all, in words that name the constraint.
pub fn beyond_budget(constraints: &Constraints) -> Option<String> {
    if least_elements(constraints) <= MOST_FORCED_ELEMENTS {
        return None;
    }
    let (name, count) = least_of_each(constraints).into_iter().max_by_key(|(_, count)| *count)?;
    Some(format!(
        "constraints.{name}: it asks for {count} elements at the least, and a generated input has at most \
         {MOST_FORCED_ELEMENTS}; lower its least lengths"
    ))
}

/// Under the name of each constraint.
fn least_of_each(constraints: &Constraints) -> Vec<(&str, usize)> {
    let entry = constraints.entry();
    let mut scope = Scope::default();
    let mut counts = least_of_params(entry, &entry.order, &mut scope);
    if constraints.is_design {
        let cheapest_call = least_of_each_method(constraints, &scope).min().unwrap_or(1);
        counts.push(("calls", least_of(&constraints.calls, &scope).saturating_mul(cheapest_call)));
    }
    counts
}

pub(super) fn least_of_each_method<'a>(constraints: &'a Constraints, scope: &Scope<'a>) -> impl Iterator<Item = usize> {
    constraints.methods().iter().map(|method| least_of_later(method, &method.order, scope.clone()).max(1))
}

/// What the parameters at `indices` hold at the least, given those that `scope` has.
pub(super) fn least_of_later<'a>(group: &'a Group, indices: &[usize], mut scope: Scope<'a>) -> usize {
    least_of_params(group, indices, &mut scope).into_iter().map(|(_, count)| count).fold(0, usize::saturating_add)
}

/// Each is put in `scope` at its smallest.
fn least_of_params<'a>(group: &'a Group, indices: &[usize], scope: &mut Scope<'a>) -> Vec<(&'a str, usize)> {
    let mut counts = Vec::new();
    for &index in indices {
        let (param, domain) = &group.params[index];
        if domain.is_scalar() {
            let listed = domain.choices.iter().filter_map(Value::int).min();
            scope.set(&param.name, &Value::Int(listed.unwrap_or_else(|| whole_range(domain, scope).0)));
        } else {
            // A longer list is beyond the budget by itself, and its cells must not overflow their count.
            let length = least_of(&domain.length, scope).min(MOST_FORCED_ELEMENTS);
            let columns = least_of(&domain.part(0).length, scope).min(MOST_FORCED_ELEMENTS);
            scope.set_shape(&param.name, length, columns);
        }
        counts.push((&*param.name, least_of_value(domain, scope)));
    }
    counts
}

fn least_of_value(domain: &Domain, scope: &Scope) -> usize {
    if domain.is_scalar() || domain.has_choices() {
        return 1;
    }
    let length = least_of(&domain.length, scope);
    least_with_length(domain, scope, length).max(least_of(&domain.total, scope))
}

/// What a list of this length holds at the least.
pub(super) fn least_with_length(domain: &Domain, scope: &Scope, length: usize) -> usize {
    if domain.tuple {
        return domain.parts.iter().map(|part| least_of_value(part, scope)).fold(0, usize::saturating_add);
    }
    let least_item = if domain.square { length } else { 1 };
    length.saturating_mul(least_of_value(domain.part(0), scope).max(least_item))
}

fn least_of(span: &Option<Span>, scope: &Scope) -> usize {
    span.as_ref().map_or(0, |span| span.whole(scope).0.max(0) as usize)
}

/// `wanted`, unless the elements that it forces are far too many. Then it is the most from `least` up that is affordable.
pub(super) fn affordable(least: i64, wanted: i64, forced_elements: impl Fn(i64) -> usize) -> i64 {
    if forced_elements(wanted) <= MOST_FORCED_ELEMENTS {
        return wanted;
    }
    let (mut low, mut high) = (least.min(wanted), wanted);
    while low.saturating_add(1) < high {
        let middle = low.midpoint(high);
        if forced_elements(middle) <= MOST_ELEMENTS {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::inputs::{Scale, generate};
    use crate::testing::function_problem;
    use judge_runtime::Random;
    use serde_json::json;

    #[test]
    fn what_sizes_another_parameter_is_kept_small_enough() {
        let large = json!([1, "10^5"]);
        let square = json!({"length": ["n", "n"], "columns": ["n", "n"]});
        for (params, constraints) in [
            ("n: integer, grid: integer[][]", json!({"n": {"range": large}, "grid": square})),
            (
                "m: integer, n: integer, grid: integer[][]",
                json!({"m": {"range": large}, "n": {"range": large}, "grid": {"length": ["m", "m"], "columns": ["n", "n"]}}),
            ),
            (
                "a: integer[], b: string[]",
                json!({"a": {"length": large}, "b": {"length": ["a.length", "a.length"], "each": {"length": ["a.length", "a.length"]}}}),
            ),
            ("grid: integer[][]", json!({"grid": {"length": large, "columns": ["10^5", "10^5"]}})),
            ("n: integer, a: integer[]", json!({"n": {"range": [1, 60]}, "a": {"length": ["2^n", "2^n"]}})),
        ] {
            let problem = function_problem(params, constraints);
            assert_eq!(beyond_budget(&problem.constraints), None);
            let input = generate(&problem.constraints, "random", Scale::Largest, &mut Random::new(1));
            let elements: usize = input.iter().map(Value::elements).sum();
            assert!((MOST_ELEMENTS / 2..2 * MOST_ELEMENTS).contains(&elements), "{params}: {elements}");
            assert_eq!(problem.constraints.violation(&input), None, "{params}");
        }
    }
}
