//! An input that is being edited, and the places in it. Its strings are lists of characters meanwhile, so that one
//! edit serves both.

use crate::inputs::fit::fit;
use crate::inputs::range::whole_range;
use crate::problem::{Constraints, Domain, Scope, numbers_in};
use crate::value::{Type, Value};
use judge_runtime::Random;

pub struct Sketch<'a> {
    pub constraints: &'a Constraints,
    pub input: Vec<Value>,
    pub random: &'a mut Random,
    pub scope: Scope<'a>,
    /// As they were before any edit.
    places: Vec<Place<'a>>,
}

/// An argument, or a part of one at any depth.
#[derive(Clone)]
pub struct Place<'a> {
    /// The indices that lead to it in the input.
    pub path: Vec<usize>,
    pub domain: &'a Domain,
    /// The domain of the argument that it is in.
    pub argument: &'a Domain,
}

impl Place<'_> {
    /// A string that must be one of a few counts as a scalar.
    pub fn is_scalar(&self) -> bool {
        self.domain.is_scalar() || self.domain.has_choices()
    }

    pub fn is_number(&self) -> bool {
        self.domain.kind.is_whole_number() && !self.domain.has_choices()
    }

    pub fn is_list(&self) -> bool {
        !self.is_scalar() && !self.domain.tuple
    }

    /// Whether it is a string or a list of scalars.
    pub fn is_flat_list(&self) -> bool {
        self.is_list() && self.domain.part(0).is_scalar() && self.domain.kind != Type::TreeNode
    }

    pub fn is_in_argument_of(&self, other: &Place) -> bool {
        std::ptr::eq(self.argument, other.argument)
    }
}

impl<'a> Sketch<'a> {
    pub fn new(constraints: &'a Constraints, input: &[Value], random: &'a mut Random) -> Self {
        let scope = constraints.scope(input);
        let mut places = Vec::new();
        let mut opened = input.to_vec();
        if constraints.is_design {
            for (position, (call, original)) in opened.iter_mut().zip(input).enumerate() {
                let (Some((group, _)), Value::List(items)) = (constraints.call(original), call) else { continue };
                // A call's first item is its name.
                for (index, domain) in (1..).zip(group.domains()) {
                    open(
                        &mut items[index],
                        Place { path: vec![position, index], domain, argument: domain },
                        &mut places,
                    );
                }
            }
        } else {
            for (index, domain) in constraints.entry().domains().enumerate() {
                open(&mut opened[index], Place { path: vec![index], domain, argument: domain }, &mut places);
            }
        }
        Self { constraints, input: opened, random, scope, places }
    }

    pub fn finish(self) -> Option<Vec<Value>> {
        fit(self.constraints, self.input)
    }

    pub fn all(&self, wanted: impl Fn(&Place<'a>) -> bool) -> Vec<Place<'a>> {
        self.places.iter().filter(|place| wanted(place)).cloned().collect()
    }

    /// Half of the time every argument has the same chance, so that a lone number is not lost beside a long list.
    pub fn any(&mut self, wanted: impl Fn(&Place<'a>) -> bool) -> Option<Place<'a>> {
        let mut places: Vec<&Place> = self.places.iter().filter(|place| wanted(place)).collect();
        if places.is_empty() {
            return None;
        }
        if self.random.chance(0.5) {
            let mut one_of_each = places.clone();
            one_of_each.dedup_by(|left, right| left.is_in_argument_of(right));
            let chosen = self.random.pick(&one_of_each);
            places.retain(|place| place.is_in_argument_of(chosen));
        }
        Some(self.random.pick(&places).clone())
    }

    /// None if an edit has removed the place.
    pub fn at(&mut self, place: &Place) -> Option<&mut Value> {
        let (&first, rest) = place.path.split_first()?;
        let mut value = self.input.get_mut(first)?;
        for &index in rest {
            let Value::List(items) = value else { return None };
            value = items.get_mut(index)?;
        }
        Some(value)
    }

    pub fn get(&mut self, place: &Place) -> Option<Value> {
        self.at(place).cloned()
    }

    pub fn set(&mut self, place: &Place, value: Value) -> Option<()> {
        *self.at(place)? = value;
        Some(())
    }

    pub fn items(&mut self, place: &Place) -> Option<Vec<Value>> {
        Some(self.at(place)?.items().to_vec())
    }

    pub fn range(&self, place: &Place) -> (i64, i64) {
        whole_range(place.domain, &self.scope)
    }

    /// Puts `new` wherever the value at `place` stands, in any argument.
    pub fn replace_all(&mut self, place: &Place, new: &Value) -> Option<()> {
        let old = self.get(place)?;
        for other in self.all(|other| other.domain.kind == place.domain.kind) {
            if self.at(&other).is_some_and(|value| *value == old) {
                self.set(&other, new.clone());
            }
        }
        Some(())
    }

    /// Changes the numbers of the argument that `place` is in or, half of the time, all with the same range.
    pub fn change_numbers(&mut self, place: &Place, change: impl Fn(i64) -> i64) {
        let in_any_argument = self.random.chance(0.5);
        let range = self.range(place);
        for other in self.all(Place::is_number) {
            let is_changed = if in_any_argument { self.range(&other) == range } else { other.is_in_argument_of(place) };
            if is_changed && let Some(Value::Int(number)) = self.at(&other) {
                *number = change(*number);
            }
        }
    }
}

/// Turns the strings and structures in `value` into plain lists, and notes every place in it.
fn open<'a>(value: &mut Value, place: Place<'a>, places: &mut Vec<Place<'a>>) {
    if !place.is_scalar() {
        if let Value::Text(text) = value {
            *value = characters(text);
        }
        if place.domain.is_structure() {
            *value = Value::List(numbers_in(&place.domain.kind, value));
        }
        if let Value::List(items) = value {
            for (index, item) in items.iter_mut().enumerate().filter(|(_, item)| **item != Value::Null) {
                let path = [&place.path[..], &[index]].concat();
                open(item, Place { path, domain: place.domain.part(index), argument: place.argument }, places);
            }
        }
    }
    places.push(place);
}

pub fn characters(text: &str) -> Value {
    Value::List(text.chars().map(Value::Char).collect())
}
