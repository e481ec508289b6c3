//! Tells what makes a value illegal. Each message is worded to follow the parameter's name.

use super::Domain;
use super::structure::{numbers_in, unmet_shape};
use crate::problem::file::TreeKind;
use crate::problem::{Scope, Span};
use crate::support::text::shortened;
use crate::value::{Tree, Value, list_text};

impl Domain {
    /// None if `value` is legal.
    pub fn violation(&self, value: &Value, scope: &Scope) -> Option<String> {
        if let Some(violation) = self.plain_violation(value, scope) {
            return Some(violation);
        }
        let unmet = self.demands.iter().find(|demand| !demand.is_met_by(value, self, scope))?;
        Some(format!(" must {}", unmet.requirement(self)))
    }

    /// By all but its demands.
    fn plain_violation(&self, value: &Value, scope: &Scope) -> Option<String> {
        if let Some(range) = &self.range
            && !is_in_range(value, range, scope)
        {
            return Some(format!(" is {value}, but must be {range}"));
        }
        if self.has_choices() && !self.is_a_choice(value) {
            let choices = shortened(&list_text(&self.choices), 60);
            return Some(format!(" is {value}, but must be one of {choices}"));
        }
        if self.is_structure() {
            if let Some(requirement) = unmet_shape(&self.kind, value) {
                return Some(format!(" must {requirement}"));
            }
            let numbers = Value::List(numbers_in(&self.kind, value));
            let violation = self.list_violation(&numbers, numbers.items(), scope)?;
            return Some(if violation.starts_with('[') { format!(", its values{violation}") } else { violation });
        }
        match value {
            Value::Text(text) => {
                let letters: Vec<Value> = text.chars().map(Value::Char).collect();
                self.list_violation(value, &letters, scope)
            }
            Value::List(items) => self.list_violation(value, items, scope),
            _ => None,
        }
    }

    fn is_a_choice(&self, value: &Value) -> bool {
        // Most alphabets are one range, where a letter's place is known. Searching for each of a million is slow.
        if let (Value::Char(letter), Some(Value::Char(first))) = (value, self.choices.first())
            && self.choices.get((*letter as usize).wrapping_sub(*first as usize)) == Some(value)
        {
            return true;
        }
        self.choices.contains(value)
    }

    fn list_violation(&self, list: &Value, items: &[Value], scope: &Scope) -> Option<String> {
        let length = list.length();
        if let Some(span) = &self.length
            && !span.holds(length as i64, scope)
        {
            return Some(format!(" has length {length}, but must have {span}"));
        }
        if let Some(span) = &self.total
            && !span.holds(list.elements() as i64, scope)
        {
            return Some(format!(" holds {} elements, but must hold {span}", list.elements()));
        }
        if self.tuple && length != self.parts.len() {
            return Some(format!(" must have length {}", self.parts.len()));
        }
        if let Some(requirement) = self.unmet_requirement(items) {
            return Some(format!(" must {requirement}"));
        }
        self.item_violation(items, scope)
    }

    fn unmet_requirement(&self, items: &[Value]) -> Option<&'static str> {
        if self.square && !all_have_length(items, items.len()) {
            return Some("be square");
        }
        if self.rectangle && !all_have_length(items, items.first().map_or(0, Value::length)) {
            return Some("be a rectangle");
        }
        if self.sorted && !items.is_sorted() {
            return Some("be sorted");
        }
        if self.distinct && self.has_duplicates(items) {
            return Some("hold no duplicates");
        }
        match self.tree {
            Some(TreeKind::Bst) if !is_search_tree(items) => Some("be a binary search tree"),
            Some(TreeKind::Complete) if items.contains(&Value::Null) => Some("be a complete tree"),
            _ => None,
        }
    }

    fn item_violation(&self, items: &[Value], scope: &Scope) -> Option<String> {
        for (index, item) in items.iter().enumerate() {
            // A null is a gap in a tree.
            if *item == Value::Null {
                continue;
            }
            if let Some(violation) = self.part(index).violation(item, scope) {
                return Some(format!("[{index}]{violation}"));
            }
        }
        None
    }

    fn has_duplicates(&self, items: &[Value]) -> bool {
        let present = items.iter().filter(|item| **item != Value::Null);
        let mut keys: Vec<Value> = present.map(|item| self.distinct_key(item)).collect();
        keys.sort_unstable_by(Value::order);
        keys.windows(2).any(|pair| pair[0] == pair[1])
    }
}

fn is_in_range(value: &Value, range: &Span, scope: &Scope) -> bool {
    match *value {
        Value::Int(number) => range.holds(number, scope),
        Value::Float(number) => {
            let (least, most) = range.real(scope);
            (least..=most).contains(&number)
        }
        _ => true,
    }
}

fn all_have_length(rows: &[Value], length: usize) -> bool {
    rows.iter().all(|row| row.length() == length)
}

fn is_search_tree(level_order: &[Value]) -> bool {
    let tree = Tree::from_level_order(level_order);
    tree.in_order().iter().map(|&node| tree.nodes[node].value).is_sorted()
}
