//! Reads JSON by its declared type, into a [`Value`] or straight into canonical text.
//!
//! The text may be a worker's reply, so nothing is assumed about it. Recursion
//! follows the type, or has a limit, and so has a fixed depth.

mod sink;
mod structures;
mod token;

use super::{Fault, Type, Value};
use serde_json::value::RawValue;
use sink::{Sink, TextSink, ValueSink};
use token::{describe_token, first_token, parse_token};

pub fn parse(text: &str, kind: &Type) -> Result<Value, Fault> {
    let mut scanner = Scanner { text, offset: 0 };
    let mut sink = ValueSink::default();
    scanner.value(kind, &mut sink)?;
    scanner.end()?;
    Ok(sink.finish())
}

/// Appends the canonical text. With `is_board`, rows must be equally long.
pub fn normalise(text: &str, kind: &Type, is_board: bool, out: &mut String) -> Result<(), Fault> {
    let mut scanner = Scanner { text, offset: 0 };
    let mut sink = TextSink::new(out);
    match kind {
        Type::Array(row_kind, _) if is_board => scanner.board(kind, row_kind, &mut sink)?,
        _ => scanner.value(kind, &mut sink)?,
    };
    scanner.end()
}

/// The items of a JSON array whose types differ, as slices of `text`.
pub fn split_array(text: &str) -> Result<Vec<&str>, Fault> {
    match serde_json::from_str::<Vec<&RawValue>>(text) {
        Ok(items) => Ok(items.into_iter().map(RawValue::get).collect()),
        Err(_) => Err(Fault::expected("an array", text)),
    }
}

/// A method that reads into a sink gives the number of items that it read, so that rows can be compared.
struct Scanner<'a> {
    text: &'a str,
    offset: usize,
}

impl<'a> Scanner<'a> {
    fn value(&mut self, kind: &Type, sink: &mut impl Sink) -> Result<usize, Fault> {
        match kind {
            Type::Array(item_kind, _) => self.array(kind, item_kind, sink),
            Type::ListNode => self.array(kind, &Type::Integer, sink),
            Type::TreeNode => self.tree(sink),
            Type::Linked(_) | Type::NestedInteger | Type::Record(_) => {
                let value = self.structure(kind)?;
                let count = value.items().len();
                sink.push(value);
                Ok(count)
            }
            _ => {
                sink.push(self.scalar(kind)?);
                Ok(0)
            }
        }
    }

    fn array(&mut self, kind: &Type, item_kind: &Type, sink: &mut impl Sink) -> Result<usize, Fault> {
        sink.open_list();
        let count = if item_kind.is_scalar() {
            // This is the innermost loop, so it goes round `value`, which cannot be inlined.
            self.items(kind, |scanner| {
                sink.push(scanner.scalar(item_kind)?);
                Ok(())
            })?
        } else {
            self.items(kind, |scanner| {
                scanner.value(item_kind, sink)?;
                Ok(())
            })?
        };
        sink.close_list();
        Ok(count)
    }

    /// A board is the outermost two levels; its cells may be strings of any length.
    fn board(&mut self, kind: &Type, row_kind: &Type, sink: &mut impl Sink) -> Result<usize, Fault> {
        let mut first_length = None;
        sink.open_list();
        let count = self.items(kind, |scanner| {
            let row_start = scanner.rest();
            let length = scanner.row(row_kind, sink)?;
            let first = *first_length.get_or_insert(length);
            if length != first {
                let message =
                    format!("this row has length {length} but row 0 has length {first}; a board is a rectangle");
                return Err(Fault::at(row_start, message));
            }
            Ok(())
        })?;
        sink.close_list();
        Ok(count)
    }

    /// The items of a row that is a string are its characters.
    fn row(&mut self, kind: &Type, sink: &mut impl Sink) -> Result<usize, Fault> {
        if *kind != Type::String {
            return self.value(kind, sink);
        }
        let text = self.scalar(kind)?;
        let length = text.length();
        sink.push(text);
        Ok(length)
    }

    fn tree(&mut self, sink: &mut impl Sink) -> Result<usize, Fault> {
        let mut free_slots: usize = 1;
        // Nulls wait for the next node, because those at the end are left out.
        let mut pending_nulls = 0;
        sink.open_list();
        let count = self.items(&Type::TreeNode, |scanner| {
            let item_start = scanner.rest();
            if item_start.starts_with("null") {
                scanner.offset += "null".len();
                free_slots = free_slots.saturating_sub(1);
                pending_nulls += 1;
                return Ok(());
            }
            let node = scanner.scalar(&Type::Integer)?;
            if free_slots == 0 {
                return Err(Fault::at(item_start, format!("{node} has no parent; list a tree level by level")));
            }
            // A node fills one slot and opens two.
            free_slots += 1;
            for _ in 0..pending_nulls {
                sink.push(Value::Null);
            }
            pending_nulls = 0;
            sink.push(node);
            Ok(())
        })?;
        sink.close_list();
        Ok(count)
    }

    /// Reads the brackets and commas of an array, and leaves each item to `read_item`.
    fn items(
        &mut self,
        kind: &Type,
        mut read_item: impl FnMut(&mut Self) -> Result<(), Fault>,
    ) -> Result<usize, Fault> {
        if !self.take(b'[') {
            return Err(self.expected(&format!("an array ({kind})")));
        }
        let mut count = 0;
        while !self.take(b']') {
            if count > 0 && !self.take(b',') {
                return Err(self.expected("a comma or ]"));
            }
            read_item(self).map_err(|fault| fault.within(format_args!("[{count}]")))?;
            count += 1;
        }
        Ok(count)
    }

    /// Most cells of boards are one digit, or one character that needs no escape, so these have a fast path.
    #[inline]
    fn scalar(&mut self, kind: &Type) -> Result<Value, Fault> {
        self.skip_white_space();
        match (kind, &self.text.as_bytes()[self.offset..]) {
            (Type::Integer, [digit @ b'0'..=b'9', b',' | b']', ..]) => {
                self.offset += 1;
                Ok(Value::Int(i64::from(digit - b'0')))
            }
            (Type::Character, [b'"', letter @ (b'#'..=b'[' | b']'..=b'~'), b'"', ..]) => {
                self.offset += 3;
                Ok(Value::Char(char::from(*letter)))
            }
            _ => self.any_scalar(kind),
        }
    }

    fn any_scalar(&mut self, kind: &Type) -> Result<Value, Fault> {
        let token = first_token(self.rest());
        let Some(value) = parse_token(token, kind) else {
            return Err(self.expected(describe_token(kind)));
        };
        self.offset += token.len();
        Ok(value)
    }

    fn end(&mut self) -> Result<(), Fault> {
        if self.rest().is_empty() { Ok(()) } else { Err(self.expected("the end of the value")) }
    }

    /// Steps over `byte` if it comes next.
    #[inline]
    fn take(&mut self, byte: u8) -> bool {
        self.skip_white_space();
        let is_next = self.text.as_bytes().get(self.offset) == Some(&byte);
        if is_next {
            self.offset += 1;
        }
        is_next
    }

    /// The text from the next token on.
    fn rest(&mut self) -> &'a str {
        self.skip_white_space();
        &self.text[self.offset..]
    }

    #[inline]
    fn skip_white_space(&mut self) {
        while let Some(b' ' | b'\n' | b'\r' | b'\t') = self.text.as_bytes().get(self.offset) {
            self.offset += 1;
        }
    }

    #[cold]
    fn expected(&mut self, wanted: &str) -> Fault {
        Fault::expected(wanted, self.rest())
    }
}

#[cfg(test)]
mod tests;
