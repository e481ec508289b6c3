//! Reads the canonical JSON that the judge sends: validated, with no white space.

use std::str::Chars;

pub struct Reader<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { text, at: 0 }
    }

    fn peek(&self) -> u8 {
        self.text.as_bytes()[self.at]
    }

    /// Steps past `byte` if it comes next, and tells whether it did.
    pub(super) fn take(&mut self, byte: u8) -> bool {
        // Not `at += usize::from(found)`: rustc 1.95 drops the comparison when a caller branches on `found`.
        if self.peek() != byte {
            return false;
        }
        self.at += 1;
        true
    }

    /// Steps to the next item of an open array, or past the array's end.
    pub(super) fn more(&mut self) -> bool {
        self.take(b',') || !self.take(b']')
    }

    pub fn is_at_list(&self) -> bool {
        self.peek() == b'['
    }

    /// Reads an array whose items differ in type. `fields` takes each of them with `field`.
    pub fn record<T>(&mut self, fields: impl FnOnce(&mut Self) -> T) -> T {
        self.take(b'[');
        let record = fields(self);
        self.take(b']');
        record
    }

    pub fn field<T: Decode>(&mut self) -> T {
        self.take(b',');
        T::decode(self)
    }

    /// A number, `true`, `false` or `null`.
    fn word(&mut self) -> &'a str {
        let start = self.at;
        while !matches!(self.peek(), b',' | b']') {
            self.at += 1;
        }
        &self.text[start..self.at]
    }

    #[inline(always)]
    fn whole_number(&mut self) -> i64 {
        // Boards are mostly digits.
        if let [digit @ b'0'..=b'9', b',', ..] = self.text.as_bytes()[self.at..] {
            self.at += 1;
            return i64::from(digit - b'0');
        }
        let sign = if self.take(b'-') { -1 } else { 1 };
        let mut number = 0;
        while self.peek().is_ascii_digit() {
            number = number * 10 + sign * i64::from(self.peek() - b'0');
            self.at += 1;
        }
        number
    }

    /// A string with its escapes left in.
    pub(super) fn quoted(&mut self) -> &'a str {
        let start = self.at + 1;
        self.at = start;
        while self.peek() != b'"' {
            let is_escape = self.peek() == b'\\';
            self.at += if is_escape { 2 } else { 1 };
        }
        self.at += 1;
        &self.text[start..self.at - 1]
    }
}

/// Canonical text escapes only quotes, backslashes and control characters.
fn unescaped(text: &str) -> impl Iterator<Item = char> {
    let mut rest = text.chars();
    std::iter::from_fn(move || match rest.next()? {
        '\\' => read_escape(&mut rest),
        plain => Some(plain),
    })
}

/// The character that is meant by what follows a backslash.
fn read_escape(rest: &mut Chars) -> Option<char> {
    match rest.next()? {
        'n' => Some('\n'),
        'u' => {
            let mut code = 0;
            for digit in rest.take(4) {
                code = code * 16 + digit.to_digit(16)?;
            }
            char::from_u32(code)
        }
        quote_or_backslash => Some(quote_or_backslash),
    }
}

fn items<T>(reader: &mut Reader, item: impl Fn(&mut Reader) -> T) -> Vec<T> {
    let mut items = Vec::new();
    reader.take(b'[');
    while reader.more() {
        items.push(item(reader));
    }
    items
}

/// Rows and grids have methods of their own so that those of scalars are compiled here, and not with each solution.
pub trait Decode: Sized {
    fn decode(reader: &mut Reader) -> Self;

    fn decode_row(reader: &mut Reader) -> Vec<Self> {
        items(reader, Self::decode)
    }

    fn decode_grid(reader: &mut Reader) -> Vec<Vec<Self>> {
        items(reader, Self::decode_row)
    }
}

impl<T: Decode> Decode for Vec<T> {
    fn decode(reader: &mut Reader) -> Self {
        T::decode_row(reader)
    }

    fn decode_row(reader: &mut Reader) -> Vec<Self> {
        T::decode_grid(reader)
    }
}

macro_rules! scalar {
    ($type:ty, |$reader:ident| $body:expr) => {
        impl Decode for $type {
            fn decode($reader: &mut Reader) -> Self {
                $body
            }

            #[inline(never)]
            fn decode_row(reader: &mut Reader) -> Vec<Self> {
                items(reader, Self::decode)
            }

            #[inline(never)]
            fn decode_grid(reader: &mut Reader) -> Vec<Vec<Self>> {
                items(reader, Self::decode_row)
            }
        }
    };
}

scalar!(i64, |reader| reader.whole_number());
scalar!(i32, |reader| reader.whole_number() as i32);
scalar!(u32, |reader| reader.whole_number() as u32);
scalar!(f64, |reader| reader.word().parse().unwrap_or(f64::NAN));
scalar!(bool, |reader| reader.word() == "true");
scalar!(char, |reader| unescaped(reader.quoted()).next().unwrap_or_default());
scalar!(String, |reader| unescaped(reader.quoted()).collect());
scalar!(Option<i32>, |reader| reader.word().parse().ok());

/// A quad tree's node, as a rules file sees it.
impl Decode for Option<Vec<i32>> {
    fn decode(reader: &mut Reader) -> Self {
        if reader.is_at_list() {
            return Some(i32::decode_row(reader));
        }
        reader.word();
        None
    }
}
