//! The calls of a design case in two phases: many writes by one method, and then many reads by another.
//!
//! A method's first argument is taken to be its key. The others of a write rise from call to call, as ids and times do.

use crate::inputs::range::{Lengths, listed_values, start_of_run, whole_range};
use crate::problem::{Constraints, Domain, Group, Problem, Scope, Shape, call_value};
use crate::value::{Type, Value};

#[derive(Clone, Copy)]
pub struct Plan {
    /// Indices into the methods.
    writer: usize,
    reader: usize,
    keys: Keys,
}

/// Which keys are written, and which are read.
#[derive(Clone, Copy, PartialEq)]
enum Keys {
    /// Rising ones, and then one that was never written.
    Misses,
    /// Falling ones, and then each again.
    Falling,
    /// Rising ones, and then the first again and again.
    Oldest,
    /// The same, with the last.
    Newest,
    /// Always the same one.
    One,
}

const KEYS: [(&str, Keys); 5] = [
    ("misses", Keys::Misses),
    ("falling", Keys::Falling),
    ("one-key", Keys::One),
    ("oldest", Keys::Oldest),
    ("newest", Keys::Newest),
];

/// A writer takes arguments and returns nothing. If no method does that, any that takes arguments is one.
pub fn plans(problem: &Problem) -> Vec<(String, Plan)> {
    let Shape::Calls(class) = problem.signature.shape() else { return Vec::new() };
    let methods = &class.methods;
    let readers: Vec<usize> = (0..methods.len()).filter(|&index| methods[index].returns != Type::Void).collect();
    let mut writers: Vec<usize> = (0..methods.len()).filter(|&index| !methods[index].params.is_empty()).collect();
    if writers.iter().any(|writer| !readers.contains(writer)) {
        writers.retain(|writer| !readers.contains(writer));
    }
    let mut plans = Vec::new();
    for (keys_name, keys) in KEYS {
        for &writer in &writers {
            for &reader in &readers {
                let name = format!("{}-{}-{keys_name}", methods[writer].name, methods[reader].name);
                plans.push((name, Plan { writer, reader, keys }));
            }
        }
    }
    plans
}

impl Plan {
    /// As many calls as `base` has. A third are writes, which leaves most for the reads that a slow solution pays for.
    pub fn calls(self, constraints: &Constraints, base: &[Value]) -> Option<Vec<Value>> {
        let scope = constraints.scope(base);
        let (constructor, arguments) = constraints.call(base.first()?)?;
        let roomy = |(domain, value): (&Domain, &Value)| match value {
            Value::Int(_) if !domain.has_choices() => Value::Int(whole_range(domain, &scope).1),
            _ => value.clone(),
        };
        let mut calls = vec![call_value(&constructor.name, constructor.domains().zip(arguments).map(roomy).collect())];
        let scope = constraints.scope(&calls);

        let count = base.len() - 1;
        let writes = count.div_ceil(3);
        let [writer, reader] = [self.writer, self.reader].map(|index| &constraints.methods()[index]);
        // One key is kept back, for the reads that miss.
        let keys = (value_count(writer.domains().next()?, &scope) - 1).clamp(1, writes.max(1));
        for index in 0..count {
            let call = if index < writes {
                call(writer, self.keys.written(index % keys, keys), index, &scope)
            } else {
                call(reader, self.keys.read(index % keys, keys), 0, &scope)
            };
            calls.push(call);
        }
        Some(calls)
    }
}

impl Keys {
    fn written(self, turn: usize, keys: usize) -> usize {
        match self {
            Self::One => 0,
            Self::Falling => keys - 1 - turn,
            _ => turn,
        }
    }

    fn read(self, turn: usize, keys: usize) -> usize {
        match self {
            Self::One | Self::Oldest => 0,
            Self::Misses => keys,
            Self::Falling => turn,
            Self::Newest => keys - 1,
        }
    }
}

fn call(method: &Group, key: usize, others: usize, scope: &Scope) -> Value {
    let argument = |(index, domain)| nth_value(domain, if index == 0 { key } else { others }, scope);
    call_value(&method.name, method.domains().enumerate().map(argument).collect())
}

/// How many different values `nth_value` gives.
fn value_count(domain: &Domain, scope: &Scope) -> usize {
    let listed = listed_values(domain).len();
    if listed > 0 {
        return listed;
    }
    if domain.is_scalar() {
        let (low, high) = whole_range(domain, scope);
        return (high.abs_diff(low) as usize).saturating_add(1);
    }
    value_count(domain.part(0), scope).saturating_pow(digits(domain, scope) as u32)
}

/// Four letters tell apart as many words as a case has calls.
fn digits(list: &Domain, scope: &Scope) -> usize {
    Lengths::of_list(list, scope, true).clamp(4)
}

/// The values rise with `n`. A list or a string spells `n` in digits.
fn nth_value(domain: &Domain, n: usize, scope: &Scope) -> Value {
    let count = value_count(domain, scope);
    let mut n = n % count;
    if let Some(listed) = listed_values(domain).get(n) {
        return listed.clone();
    }
    if domain.is_scalar() {
        let start = start_of_run(0, count.min(1 << 20), whole_range(domain, scope));
        let number = start.saturating_add(n as i64);
        return if domain.kind == Type::Double { Value::Float(number as f64) } else { Value::Int(number) };
    }
    let mut items = Vec::new();
    for index in (0..digits(domain, scope)).rev() {
        items.push(nth_value(domain.part(index), n, scope));
        n /= value_count(domain.part(index), scope);
    }
    items.reverse();
    Value::List(items)
}
