//! What is wrong with a JSON text, and where.

use std::fmt;

/// Enough of a wrong value to recognise it by.
const LONGEST_QUOTE: usize = 40;

/// Why a text is not a value of its type.
#[derive(Debug)]
pub struct Fault {
    /// The address of the offending byte. A reader often holds only a slice of the file, so it cannot tell an offset.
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

    /// `part` does not start with what was `wanted`.
    pub(super) fn expected(wanted: &str, part: &str) -> Self {
        Self::at(part, format!("expected {wanted}, found {}", describe_first_value(part)))
    }

    /// Puts `outer` before the place, so that `[0]` within `nums` is `nums[0]`.
    pub fn within(mut self, outer: impl fmt::Display) -> Self {
        self.place = format!("{outer}{}", self.place);
        self
    }

    /// The offset of the offending byte, if it lies in `whole`.
    pub fn offset_in(&self, whole: &str) -> Option<usize> {
        let offset = self.address.checked_sub(whole.as_ptr() as usize)?;
        if offset <= whole.len() { Some(offset) } else { None }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if self.place.is_empty() {
            write!(formatter, "{}", self.message)
        } else {
            write!(formatter, "{}: {}", self.place, self.message)
        }
    }
}

impl std::error::Error for Fault {}

fn describe_first_value(text: &str) -> String {
    let text = text.trim_start();
    let end = match text.bytes().next() {
        None => return "nothing".into(),
        Some(b'[') => return "an array".into(),
        Some(b'{') => return "an object".into(),
        Some(b'"') => text.match_indices('"').nth(1).map(|(closing_quote, _)| closing_quote + 1),
        Some(b',' | b']') => Some(1),
        Some(_) => text.find([',', ']', '\n']),
    };
    let value = &text[..end.unwrap_or(text.len())];
    value.chars().take(LONGEST_QUOTE).collect()
}
