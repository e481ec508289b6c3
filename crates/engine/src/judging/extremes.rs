//! Tells which declared bounds no case comes near.

use judge_model::inputs::MOST_ELEMENTS;
use judge_model::problem::{Bound, Constraints, Domain, Group, Scope, Span, numbers_in};
use judge_model::value::Value;
use std::collections::BTreeMap;

/// What a span bounds.
#[derive(Clone, Copy, PartialEq)]
enum Quantity {
    Value,
    Length,
}

/// The least and the greatest that the inputs hold of something that is bounded.
struct Extremes<'a> {
    /// As in `grid[i]`.
    name: String,
    quantity: Quantity,
    span: &'a Span,
    least: f64,
    greatest: f64,
}

/// What has been seen of all the inputs.
#[derive(Default)]
struct Survey<'a> {
    /// By the address of the span, because two methods may each have a parameter of one name.
    extremes: BTreeMap<*const Span, Extremes<'a>>,
    /// In any one input.
    most_elements: usize,
}

/// A sentence for each constant bound that none of `inputs` comes within a tenth of.
/// A least length must be met exactly.
pub fn unreached(constraints: &Constraints, inputs: impl Iterator<Item = Vec<Value>>) -> Vec<String> {
    let mut survey = Survey::default();
    for input in inputs {
        survey.visit_input(constraints, &input);
    }
    // Where the bounds together allow more than any judge could send, no input can have the greatest lengths.
    let lengths_are_capped = survey.most_elements > MOST_ELEMENTS / 4;
    let mut gaps = Vec::new();
    for extremes in survey.extremes.values() {
        let Extremes { name, quantity, span: Span(low, high), least, greatest } = extremes;
        let noun = quantity.noun();
        if extremes.misses_low_bound() {
            gaps.push(format!("the {noun} of {name} may be {low}, but no case goes below {least}"));
        }
        let is_capped = lengths_are_capped && *quantity == Quantity::Length;
        if extremes.misses_high_bound() && !is_capped {
            gaps.push(format!("the {noun} of {name} may be {high}, but no case goes above {greatest}"));
        }
    }
    gaps.sort();
    gaps.dedup();
    gaps
}

impl Quantity {
    fn noun(self) -> &'static str {
        match self {
            Self::Value => "value",
            Self::Length => "length",
        }
    }
}

impl<'a> Survey<'a> {
    fn visit_input(&mut self, constraints: &'a Constraints, input: &[Value]) {
        let elements = input.iter().map(Value::elements).sum();
        self.most_elements = self.most_elements.max(elements);
        if !constraints.is_design {
            self.visit_arguments(&constraints.groups[0], input);
            return;
        }
        let calls_after_constructor = input.len() as f64 - 1.0;
        self.record("calls", Quantity::Length, constraints.calls.as_ref(), calls_after_constructor);
        for call in input {
            if let Some((group, arguments)) = constraints.call(call) {
                self.visit_arguments(group, arguments);
            }
        }
    }

    fn visit_arguments(&mut self, group: &'a Group, arguments: &[Value]) {
        for ((param, domain), argument) in group.params.iter().zip(arguments) {
            self.visit_value(&param.name, domain, argument);
        }
    }

    fn visit_value(&mut self, name: &str, domain: &'a Domain, value: &Value) {
        let value = if domain.is_structure() { &Value::List(numbers_in(&domain.kind, value)) } else { value };
        match value {
            Value::Int(number) => self.record(name, Quantity::Value, domain.range.as_ref(), *number as f64),
            Value::Float(number) => self.record(name, Quantity::Value, domain.range.as_ref(), *number),
            Value::List(_) | Value::Text(_) => {
                self.record(name, Quantity::Length, domain.length.as_ref(), value.length() as f64);
            }
            Value::Null | Value::Bool(_) | Value::Char(_) => {}
        }
        if value.items().is_empty() {
            return;
        }
        let item_name = format!("{name}[i]");
        for (index, item) in value.items().iter().enumerate() {
            self.visit_value(&item_name, domain.part(index), item);
        }
    }

    fn record(&mut self, name: &str, quantity: Quantity, span: Option<&'a Span>, seen: f64) {
        let Some(span) = span else { return };
        let first_sight = || Extremes { name: name.into(), quantity, span, least: seen, greatest: seen };
        let extremes = self.extremes.entry(span).or_insert_with(first_sight);
        extremes.least = extremes.least.min(seen);
        extremes.greatest = extremes.greatest.max(seen);
    }
}

impl Extremes<'_> {
    fn misses_low_bound(&self) -> bool {
        let Some(low) = constant(&self.span.0) else { return false };
        self.least > low + self.slack()
    }

    fn misses_high_bound(&self) -> bool {
        let Some(high) = constant(&self.span.1) else { return false };
        let slack = self.slack().max(high.abs() / 10.0);
        self.greatest < high - slack
    }

    /// How far from a bound still counts as near it.
    fn slack(&self) -> f64 {
        if self.quantity == Quantity::Length {
            return 0.0;
        }
        let low = constant(&self.span.0).unwrap_or(self.least);
        let high = constant(&self.span.1).unwrap_or(self.greatest);
        (high - low) / 10.0
    }
}

/// None for a bound that depends on a parameter.
fn constant(bound: &Bound) -> Option<f64> {
    if bound.names().is_empty() { Some(bound.real(&Scope::default())) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::judging::test_problems::{load_json, with_function};
    use judge_model::problem::Problem;
    use serde_json::json;

    fn gaps(problem: &Problem, inputs: &[&str]) -> Vec<String> {
        let inputs = inputs.iter().map(|input| problem.signature.parse_input(input).unwrap());
        unreached(&problem.constraints, inputs)
    }

    fn list_problem(constraint: serde_json::Value) -> Problem {
        with_function("integer[]", "integer", json!({"constraints": {"x": constraint}}))
    }

    #[test]
    fn a_value_must_come_within_a_tenth_of_each_bound() {
        let problem = list_problem(json!({"range": [0, 100]}));
        assert!(gaps(&problem, &["[[10,50]]", "[[90]]"]).is_empty());
        assert_eq!(
            gaps(&problem, &["[[11,50]]", "[[89]]"]),
            [
                "the value of x[i] may be 0, but no case goes below 11",
                "the value of x[i] may be 100, but no case goes above 89"
            ]
        );
    }

    #[test]
    fn the_least_length_must_be_met_and_the_greatest_neared() {
        let problem = list_problem(json!({"length": [1, 10]}));
        assert!(gaps(&problem, &["[[1]]", "[[1,2,3,4,5,6,7,8,9]]"]).is_empty());
        assert_eq!(
            gaps(&problem, &["[[1,2]]", "[[1,2,3,4,5,6,7,8]]"]),
            [
                "the length of x may be 1, but no case goes below 2",
                "the length of x may be 10, but no case goes above 8"
            ]
        );
    }

    #[test]
    fn a_bound_that_names_a_parameter_is_left_alone() {
        let problem = list_problem(json!({"range": [0, "x.length"]}));
        assert!(gaps(&problem, &["[[0,0,0,0]]"]).is_empty());
    }

    #[test]
    fn the_calls_of_a_design_problem_are_counted_without_the_constructor() {
        let problem = load_json(json!({
            "id": "counter",
            "class": {"name": "Counter", "constructor": [], "methods": [{"name": "tick", "params": [], "returns": "integer"}]},
            "constraints": {"calls": {"length": [1, 5]}},
        }));
        assert_eq!(
            gaps(&problem, &[r#"[["Counter"],["tick"]]"#]),
            ["the length of calls may be 5, but no case goes above 1"]
        );
    }
}
