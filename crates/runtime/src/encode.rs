//! Writes answers as canonical JSON, so that a right one is usually equal byte for byte.

use std::fmt::Write;

/// Writes a JSON string in its canonical form.
pub fn write_text(text: &str, out: &mut String) {
    out.push('"');
    for letter in text.chars() {
        match letter {
            '"' | '\\' => out.extend(['\\', letter]),
            '\n' => out.push_str("\\n"),
            '\0'..='\x1f' => _ = write!(out, "\\u{:04x}", u32::from(letter)),
            _ => out.push(letter),
        }
    }
    out.push('"');
}

fn write_whole(number: i64, out: &mut String) {
    match number {
        // Boards are mostly digits, and the formatter costs ten times as much.
        0..=9 => out.push(char::from(b'0' + number as u8)),
        _ => _ = write!(out, "{number}"),
    }
}

fn write_items<T>(items: &[T], out: &mut String, write: impl Fn(&T, &mut String)) {
    out.push('[');
    for (index, item) in items.iter().enumerate() {
        if index > 0 {
            out.push(',');
        }
        write(item, out);
    }
    out.push(']');
}

/// Rows and grids have methods of their own for the reason that `Decode` gives.
pub trait Encode: Sized {
    fn encode(&self, out: &mut String);

    fn encode_row(row: &[Self], out: &mut String) {
        write_items(row, out, Self::encode);
    }

    fn encode_grid(grid: &[Vec<Self>], out: &mut String) {
        write_items(grid, out, |row, out| Self::encode_row(row, out));
    }

    /// Frees the value without recursion, however long a chain of nodes it holds.
    fn dispose(self) {}

    fn dispose_row(row: Vec<Self>) {
        for item in row {
            item.dispose();
        }
    }

    fn dispose_grid(grid: Vec<Vec<Self>>) {
        for row in grid {
            Self::dispose_row(row);
        }
    }
}

impl<T: Encode> Encode for Vec<T> {
    fn encode(&self, out: &mut String) {
        T::encode_row(self, out);
    }

    fn encode_row(row: &[Self], out: &mut String) {
        T::encode_grid(row, out);
    }

    fn dispose(self) {
        T::dispose_row(self);
    }

    fn dispose_row(row: Vec<Self>) {
        T::dispose_grid(row);
    }
}

macro_rules! scalar {
    ($type:ty, |$value:ident, $out:ident| $body:expr) => {
        impl Encode for $type {
            fn encode(&self, $out: &mut String) {
                let $value = self;
                $body
            }

            #[inline(never)]
            fn encode_row(row: &[Self], out: &mut String) {
                write_items(row, out, Self::encode);
            }

            #[inline(never)]
            fn encode_grid(grid: &[Vec<Self>], out: &mut String) {
                write_items(grid, out, |row, out| Self::encode_row(row, out));
            }

            #[inline(never)]
            fn dispose_row(_: Vec<Self>) {}

            #[inline(never)]
            fn dispose_grid(_: Vec<Vec<Self>>) {}
        }
    };
}

scalar!(i64, |value, out| write_whole(*value, out));
scalar!(i32, |value, out| write_whole(i64::from(*value), out));
scalar!(u32, |value, out| write_whole(i64::from(*value), out));
scalar!(bool, |value, out| out.push_str(if *value { "true" } else { "false" }));
scalar!(char, |value, out| write_text(value.encode_utf8(&mut [0; 4]), out));
scalar!(String, |value, out| write_text(value, out));
scalar!((), |_value, out| out.push_str("null"));
scalar!(Option<i32>, |value, out| match value {
    Some(number) => number.encode(out),
    None => out.push_str("null"),
});
impl Encode for Option<Vec<i32>> {
    fn encode(&self, out: &mut String) {
        match self {
            Some(numbers) => numbers.encode(out),
            None => out.push_str("null"),
        }
    }
}
// JSON has no NaN or infinity. As strings they stay readable, and match no number.
scalar!(f64, |value, out| if value.is_finite() {
    _ = write!(out, "{value:?}");
} else {
    write_text(&value.to_string(), out);
});
