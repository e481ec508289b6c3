//! Fills in what a statement leaves open, from its examples.

use super::facts::{Fact, Facts, Limit, Measure};
use super::place::{Place, Places, Step};
use super::sentences::alphabet_of;
use super::written::parts_of;
use judge_model::problem::{Param, Shape, Signature, numbers_in};
use judge_model::value::{Type, Value};

/// With no bound to go by, inputs stay about as small as examples are.
const GUESSED_LENGTH: usize = 12;
const GUESSED_CALLS: usize = 100;

/// The arguments in a problem's examples, each under its parameter's name.
pub struct Examples(Vec<(String, Value)>);

impl Examples {
    pub fn new(signature: &Signature, inputs: &[Vec<Value>]) -> Self {
        let mut arguments = Vec::new();
        let mut add = |params: &[Param], values: &[Value]| {
            arguments.extend(params.iter().map(|param| param.name.to_string()).zip(values.iter().cloned()));
        };
        for input in inputs {
            match signature.shape() {
                Shape::Arguments { params, .. } => add(params, input),
                Shape::Calls(class) => {
                    for (name, values) in input.iter().filter_map(|call| call.items().split_first()) {
                        add(name.text().and_then(|name| class.call(name)).map_or(&[], |(params, _)| params), values);
                    }
                }
            }
        }
        Self(arguments)
    }

    fn of(&self, param: &Place) -> Vec<Value> {
        self.0.iter().filter(|(name, _)| *name == param.param).map(|(_, value)| value.clone()).collect()
    }
}

/// Gives what had to be guessed, as in `the length of nums`.
pub fn fill(places: &Places, examples: &Examples, is_design: bool, facts: &mut Facts) -> Vec<String> {
    let mut guessed = Vec::new();
    for param in &places.params {
        let values = examples.of(param);
        if is_board(param, &values) {
            facts.add(param, Fact::Rectangle);
        }
        fill_place(param, &values, facts, &mut guessed);
    }
    if is_design && facts.calls.is_none() {
        facts.calls = Some(Limit::of(GUESSED_CALLS.max(examples.0.len())));
        guessed.push("the number of calls".into());
    }
    guessed
}

/// A statement seldom says that a grid is a rectangle.
fn is_board(param: &Place, values: &[Value]) -> bool {
    let is_rectangle = |value: &Value| value.items().windows(2).all(|rows| rows[0].length() == rows[1].length());
    param.is_board() && values.iter().all(is_rectangle)
}

fn fill_place(place: &Place, values: &[Value], facts: &mut Facts, guessed: &mut Vec<String>) {
    let has = |key| facts.key(place, key).is_some();
    if place.kind == Type::Boolean || has("one_of") || has("alphabet") {
        return;
    }
    if place.kind == Type::Character {
        let letters: Vec<char> = values.iter().filter_map(Value::char).collect();
        facts.set(place, "alphabet", if letters.is_empty() { "a-z".into() } else { alphabet_of(letters) });
        return guessed.push(format!("the characters of {place}"));
    }
    if place.kind.is_scalar() {
        return fill_range(place, values, facts, guessed);
    }
    fill_length(place, values, facts, guessed);
    if facts.about(place).any(|fact| *fact == Fact::Permutation) {
        fill_permutation(place, values, facts);
    }
    if facts.key(place, "graph").is_some_and(|graph| graph == "parents") {
        return;
    }
    for part in parts_of(place, facts) {
        let mut inner = Vec::new();
        for value in values {
            let items =
                if place.kind.is_structure() { numbers_in(&place.kind, value) } else { value.parts().into_owned() };
            match part.path.last() {
                Some(Step::Field(position)) => inner.extend(items.into_iter().nth(*position)),
                _ => inner.extend(items),
            }
        }
        fill_place(&part, &inner, facts, guessed);
    }
}

/// Only the examples may tell whether it starts at 0 or at 1.
fn fill_permutation(list: &Place, values: &[Value], facts: &mut Facts) {
    let first = values.iter().flat_map(Value::items).filter_map(Value::int).min().unwrap_or(1);
    let last = Limit(format!("{list}.length")).plus(first.saturating_sub(1));
    facts.add(&list.innermost(), Fact::AtLeast(Measure::Value, Limit::of(first)));
    facts.add(&list.innermost(), Fact::AtMost(Measure::Value, last));
}

fn fill_range(place: &Place, values: &[Value], facts: &mut Facts, guessed: &mut Vec<String>) {
    let [least, most] = facts.limits(place, Measure::Value);
    if least.is_some() && most.is_some() {
        return;
    }
    let mut seen: Vec<&Value> = values.iter().filter(|value| **value != Value::Null).collect();
    seen.sort_by(|left, right| left.order(right));
    if least.is_none() {
        facts.add(place, Fact::AtLeast(Measure::Value, Limit::of(seen.first().unwrap_or(&&Value::Int(1)))));
    }
    if most.is_none() {
        facts.add(place, Fact::AtMost(Measure::Value, Limit::of(seen.last().unwrap_or(&&Value::Int(10)))));
    }
    guessed.push(format!("the range of {place}"));
}

fn fill_length(place: &Place, values: &[Value], facts: &mut Facts, guessed: &mut Vec<String>) {
    let length_of =
        |value: &Value| if place.kind.is_structure() { numbers_in(&place.kind, value).len() } else { value.length() };
    let shortest = values.iter().map(length_of).min().unwrap_or(1);
    let longest = values.iter().map(length_of).max().unwrap_or(1);
    let [least, most] = facts.limits(place, Measure::Length);
    let is_row = !place.path.is_empty() && place.kind != Type::String && shortest == longest;
    if least.is_none() && most.is_none() && is_row {
        facts.add(place, Fact::AtLeast(Measure::Length, Limit::of(shortest)));
        facts.add(place, Fact::AtMost(Measure::Length, Limit::of(longest)));
        return guessed.push(format!("the length of {place}"));
    }
    // Nothing is empty unless the statement or an example says that it may be.
    if least.is_none() {
        facts.add(place, Fact::AtLeast(Measure::Length, Limit::of(shortest.min(1))));
    }
    // No list is longer than its parameter has elements.
    let whole = Place { path: Vec::new(), ..place.clone() };
    if let (None, [_, Some(total)]) = (&most, facts.limits(&whole, Measure::Total)) {
        facts.add(place, Fact::AtMost(Measure::Length, total));
    } else if most.is_none() {
        let guess = if shortest == longest && values.len() > 2 { longest } else { longest.max(GUESSED_LENGTH) };
        facts.add(place, Fact::AtMost(Measure::Length, Limit::of(guess)));
        guessed.push(format!("the length of {place}"));
    }
}
