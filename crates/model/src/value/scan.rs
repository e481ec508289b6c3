//! Reads JSON by its declared type, into a [`Value`] or straight into canonical text.
//!
//! The text may be a worker's reply, so nothing is assumed about it. Recursion
//! follows the type, never the text, and so has a fixed depth.

use super::{Type, Value};
use serde_json::value::RawValue;
use std::fmt;

/// Why a text is not a value of its type.
#[derive(Debug)]
pub struct Fault {
    /// The address of the offending byte, which `offset_in` turns into a position.
    address: usize,
    /// For instance `board[1][0]`.
    pub place: String,
    pub message: String,
}

impl Fault {
    /// A fault at the start of `part`, a slice of the text being read.
    pub fn at(part: &str, message: impl Into<String>) -> Self {
        Self { address: part.as_ptr() as usize, place: String::new(), message: message.into() }
    }

    pub fn within(mut self, outer: impl fmt::Display) -> Self {
        self.place = format!("{outer}{}", self.place);
        self
    }

    pub fn offset_in(&self, whole: &str) -> Option<usize> {
        self.address.checked_sub(whole.as_ptr() as usize).filter(|&offset| offset <= whole.len())
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self.place.as_str() {
            "" => write!(formatter, "{}", self.message),
            place => write!(formatter, "{place}: {}", self.message),
        }
    }
}

impl std::error::Error for Fault {}

pub fn parse(text: &str, kind: &Type) -> Result<Value, Fault> {
    let mut open_lists = vec![Vec::new()];
    Scanner { text, at: 0, board: false }.whole(kind, &mut open_lists)?;
    Ok(open_lists.pop().and_then(|mut top| top.pop()).unwrap_or(Value::Null))
}

/// Appends the canonical text. With `board`, rows must be equally long.
pub fn normalise(text: &str, kind: &Type, board: bool, out: &mut String) -> Result<(), Fault> {
    Scanner { text, at: 0, board }.whole(kind, &mut Canonical { out, fresh: true })
}

/// The items of a JSON array whose types differ, as slices of `text`.
pub fn split_array(text: &str) -> Result<Vec<&str>, Fault> {
    let items: Vec<&RawValue> =
        serde_json::from_str(text).map_err(|_| Fault::at(text, format!("expected an array, found {}", found(text))))?;
    Ok(items.into_iter().map(RawValue::get).collect())
}

fn found(text: &str) -> String {
    let text = text.trim_start();
    let end = match text.bytes().next() {
        None => return "nothing".into(),
        Some(b'[') => return "an array".into(),
        Some(b'{') => return "an object".into(),
        Some(b'"') => text[1..].find('"').map(|end| end + 2),
        Some(_) => text.find([',', ']', '\n']).map(|end| end.max(1)),
    };
    text[..end.unwrap_or(text.len())].chars().take(40).collect()
}

trait Sink {
    fn open(&mut self);
    fn close(&mut self);
    fn scalar(&mut self, value: Value);
}

impl Sink for Vec<Vec<Value>> {
    fn open(&mut self) {
        self.push(Vec::new());
    }

    fn close(&mut self) {
        let items = self.pop().unwrap_or_default();
        self.scalar(Value::List(items));
    }

    fn scalar(&mut self, value: Value) {
        if let Some(list) = self.last_mut() {
            list.push(value);
        }
    }
}

struct Canonical<'a> {
    out: &'a mut String,
    fresh: bool,
}

impl Canonical<'_> {
    fn separate(&mut self) {
        if !std::mem::take(&mut self.fresh) {
            self.out.push(',');
        }
    }
}

impl Sink for Canonical<'_> {
    fn open(&mut self) {
        self.separate();
        self.out.push('[');
        self.fresh = true;
    }

    fn close(&mut self) {
        self.out.push(']');
        self.fresh = false;
    }

    #[inline]
    fn scalar(&mut self, value: Value) {
        self.separate();
        match value {
            Value::Int(digit @ 0..=9) => self.out.push(char::from(b'0' + digit as u8)),
            _ => value.write(self.out),
        }
    }
}

struct Scanner<'a> {
    text: &'a str,
    at: usize,
    board: bool,
}

impl<'a> Scanner<'a> {
    fn whole(&mut self, kind: &Type, sink: &mut impl Sink) -> Result<(), Fault> {
        self.value(kind, sink)?;
        match self.peek() {
            None => Ok(()),
            Some(_) => Err(self.expected("the end of the value")),
        }
    }

    #[inline]
    fn peek(&mut self) -> Option<u8> {
        loop {
            match self.text.as_bytes().get(self.at) {
                Some(b' ' | b'\n' | b'\r' | b'\t') => self.at += 1,
                next => return next.copied(),
            }
        }
    }

    fn take(&mut self, byte: u8) -> bool {
        self.peek().filter(|next| *next == byte).inspect(|_| self.at += 1).is_some()
    }

    fn rest(&mut self) -> &'a str {
        self.peek();
        &self.text[self.at..]
    }

    #[cold]
    fn expected(&mut self, wanted: &str) -> Fault {
        let rest = self.rest();
        Fault::at(rest, format!("expected {wanted}, found {}", found(rest)))
    }

    /// Gives the value's length, so that the rows of a board can be compared.
    fn value(&mut self, kind: &Type, sink: &mut impl Sink) -> Result<usize, Fault> {
        match kind {
            Type::Array(item) => self.array(kind, item, sink),
            Type::ListNode => self.array(kind, &Type::Integer, sink),
            Type::TreeNode => self.tree(sink),
            _ => {
                let value = self.scalar(kind)?;
                let length = if self.board { value.length() } else { 0 };
                sink.scalar(value);
                Ok(length)
            }
        }
    }

    fn items(&mut self, kind: &Type, mut item: impl FnMut(&mut Self) -> Result<(), Fault>) -> Result<usize, Fault> {
        if !self.take(b'[') {
            return Err(self.expected(&format!("an array ({kind})")));
        }
        let mut count = 0;
        while !self.take(b']') {
            if count > 0 && !self.take(b',') {
                return Err(self.expected("a comma or ]"));
            }
            item(self).map_err(|fault| fault.within(format_args!("[{count}]")))?;
            count += 1;
        }
        Ok(count)
    }

    fn array(&mut self, kind: &Type, item: &Type, sink: &mut impl Sink) -> Result<usize, Fault> {
        sink.open();
        let count = if item.is_scalar() {
            self.items(kind, |scanner| scanner.scalar(item).map(|value| sink.scalar(value)))?
        } else {
            let (board, mut width) = (self.board, None);
            self.items(kind, |scanner| {
                let row = scanner.rest();
                // A board is the outermost two levels; its cells may be strings of any length.
                scanner.board = board && *item == Type::String;
                let length = scanner.value(item, sink)?;
                match *width.get_or_insert(length) {
                    first if board && first != length => Err(Fault::at(
                        row,
                        format!("this row has length {length} but row 0 has length {first}; a board is a rectangle"),
                    )),
                    _ => Ok(()),
                }
            })?
        };
        sink.close();
        Ok(count)
    }

    fn tree(&mut self, sink: &mut impl Sink) -> Result<usize, Fault> {
        sink.open();
        let (mut free_places, mut gaps) = (1usize, 0);
        let count = self.items(&Type::TreeNode, |scanner| {
            let rest = scanner.rest();
            if rest.starts_with("null") {
                scanner.at += "null".len();
                free_places = free_places.saturating_sub(1);
                gaps += 1;
                return Ok(());
            }
            let node = scanner.scalar(&Type::Integer)?;
            if free_places == 0 {
                return Err(Fault::at(rest, format!("{node} has no parent; list a tree level by level")));
            }
            free_places += 1;
            (0..std::mem::take(&mut gaps)).for_each(|_| sink.scalar(Value::Null));
            sink.scalar(node);
            Ok(())
        })?;
        sink.close();
        Ok(count)
    }

    #[inline]
    fn scalar(&mut self, kind: &Type) -> Result<Value, Fault> {
        self.peek();
        // The cells of most boards.
        match (kind, &self.text.as_bytes()[self.at..]) {
            (Type::Integer, [digit @ b'0'..=b'9', b',' | b']', ..]) => {
                self.at += 1;
                Ok(Value::Int(i64::from(digit - b'0')))
            }
            (Type::Character, [b'"', letter @ (b'#'..=b'[' | b']'..=b'~'), b'"', ..]) => {
                self.at += 3;
                Ok(Value::Char(char::from(*letter)))
            }
            _ => self.any_scalar(kind),
        }
    }

    fn any_scalar(&mut self, kind: &Type) -> Result<Value, Fault> {
        let rest = self.rest();
        let token = &rest[..token_length(rest.as_bytes())];
        let whole = || serde_json::from_str::<i64>(token).ok().or((token == "-0").then_some(0));
        let text = || serde_json::from_str::<String>(token).ok();
        let (value, wanted) = match kind {
            Type::Integer => (
                whole().filter(|&number| i32::try_from(number).is_ok()).map(Value::Int),
                "an integer from -2147483648 to 2147483647",
            ),
            Type::Long => (whole().map(Value::Int), "a whole number of 64 bits"),
            Type::Double => (serde_json::from_str(token).ok().map(Value::Float), "a finite number"),
            Type::Boolean => (token.parse().ok().map(Value::Bool), "true or false"),
            Type::Character => {
                (text().and_then(|text| text.parse().ok()).map(Value::Char), "one character in double quotes")
            }
            Type::String => (text().map(Value::Text), "a string in double quotes"),
            _ => ((token == "null").then_some(Value::Null), "null"),
        };
        let value = value.ok_or_else(|| self.expected(wanted))?;
        self.at += token.len();
        Ok(value)
    }
}

fn token_length(text: &[u8]) -> usize {
    if text.first() != Some(&b'"') {
        let in_token = |byte: &&u8| byte.is_ascii_alphanumeric() || b"+-.".contains(byte);
        return text.iter().take_while(in_token).count();
    }
    let mut at = 1;
    while at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn canonical(text: &str, kind: &str, board: bool) -> Result<String, String> {
        let (kind, mut out) = (kind.parse().unwrap(), String::new());
        normalise(text, &kind, board, &mut out).map_err(|fault| fault.to_string())?;
        assert_eq!(parse(text, &kind).unwrap().to_string(), out);
        Ok(out)
    }

    #[test]
    fn each_value_has_one_spelling() {
        for (text, kind, wanted) in [
            ("[8, null, -3, 6, null, null]", "TreeNode", "[8,null,-3,6]"),
            ("[null]", "TreeNode", "[]"),
            (" [ [ ] ] ", "integer[][]", "[[]]"),
            ("[2, 1e0, 1.000000000000007]", "double[]", "[2.0,1.0,1.000000000000007]"),
            (r#"["\u00e9\/", "\t"]"#, "list<string>", r#"["é/","\u0009"]"#),
            ("9007199254740995", "long", "9007199254740995"),
        ] {
            assert_eq!(canonical(text, kind, false).unwrap(), wanted);
        }
    }

    #[test]
    fn a_fault_names_its_place() {
        for (text, kind, wanted) in [
            ("[8,null,null,6]", "TreeNode", "[3]: 6 has no parent"),
            (r#"[["XO"]]"#, "character[][]", "[0][0]: expected one character"),
            ("[[1,0]]", "character[][]", "[0][0]: expected one character"),
            ("[3,08]", "integer[]", "[1]: expected an integer"),
            ("[1,]", "integer[]", "[1]: expected an integer"),
            ("2147483648", "integer", "found 2147483648"),
            ("true", "integer", "found true"),
            ("1e999", "double", "a finite number"),
            ("[1] 2", "integer[]", "the end of the value"),
            ("[[1,2],[3]]", "integer[][]", "[1]: this row has length 1"),
            (r#"["ab","c"]"#, "string[]", "[1]: this row has length 1"),
        ] {
            let message = canonical(text, kind, true).unwrap_err();
            assert!(message.contains(wanted), "{text}: {message}");
        }
    }
}
