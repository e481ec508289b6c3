//! Reads records, nested integers and linked structures. Each is read whole, and then checked.

use super::Scanner;
use crate::support::text::counted;
use crate::value::{Fault, Linked, Record, Type, Value};

/// Of a nested integer.
const DEEPEST_NESTING: usize = 100;

impl Scanner<'_> {
    pub(super) fn structure(&mut self, kind: &Type) -> Result<Value, Fault> {
        let start = self.rest();
        match kind {
            Type::Record(record) => self.record(kind, record),
            Type::Linked(linked) => {
                linked.canonical(&self.nested(kind, 0)?).map_err(|message| Fault::at(start, message))
            }
            _ => self.nested(kind, 0),
        }
    }

    fn record(&mut self, kind: &Type, record: &Record) -> Result<Value, Fault> {
        let start = self.rest();
        let wrong_count = || {
            let names: Vec<&str> = record.fields.iter().map(|field| field.name.as_str()).collect();
            Fault::at(start, format!("{kind} has {}; write [{}]", counted(names.len(), "field"), names.join(", ")))
        };
        let mut values = Vec::new();
        self.items(kind, |scanner| {
            let field = record.fields.get(values.len()).ok_or_else(wrong_count)?;
            values.push(scanner.scalar(&field.kind)?);
            Ok(())
        })?;
        if values.len() < record.fields.len() {
            return Err(wrong_count());
        }
        Ok(Value::List(values))
    }

    /// Integers in arrays, with nulls if the type is a linked one.
    fn nested(&mut self, kind: &Type, depth: usize) -> Result<Value, Fault> {
        let rest = self.rest();
        // LeetCode ends each level of `next` pointers with a `#`.
        if *kind == Type::Linked(Linked::NextTree) && self.take(b'#') {
            return Ok(Value::Null);
        }
        if matches!(kind, Type::Linked(_)) && rest.starts_with("null") {
            return self.scalar(&Type::Void);
        }
        if !rest.starts_with('[') {
            return self.scalar(&Type::Integer);
        }
        if depth == DEEPEST_NESTING {
            return Err(Fault::at(rest, format!("lists nest {DEEPEST_NESTING} deep at most")));
        }
        let mut values = Vec::new();
        self.items(kind, |scanner| {
            values.push(scanner.nested(kind, depth + 1)?);
            Ok(())
        })?;
        Ok(Value::List(values))
    }
}
