//! The text of one number, word or string, and the value that it spells.

use crate::value::{Type, Value};

/// The token that `text` starts with. It is empty if there is none.
pub fn first_token(text: &str) -> &str {
    let bytes = text.as_bytes();
    let length = if text.starts_with('"') { string_length(bytes) } else { word_length(bytes) };
    &text[..length]
}

fn word_length(text: &[u8]) -> usize {
    text.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"+-.".contains(byte)).count()
}

/// With both quotes. A string that is never closed takes all the text.
fn string_length(text: &[u8]) -> usize {
    let mut offset = 1;
    while offset < text.len() {
        match text[offset] {
            b'"' => return offset + 1,
            b'\\' => offset += 2,
            _ => offset += 1,
        }
    }
    text.len()
}

/// None if the token is no value of this type.
pub fn parse_token(token: &str, kind: &Type) -> Option<Value> {
    match kind {
        Type::NodeValue if token == "null" => Some(Value::Null),
        Type::Integer | Type::NodeValue => {
            let number = i32::try_from(parse_whole_number(token)?).ok()?;
            Some(Value::Int(number.into()))
        }
        Type::Long => parse_whole_number(token).map(Value::Int),
        Type::Double => serde_json::from_str(token).ok().map(Value::Float),
        Type::Boolean => token.parse().ok().map(Value::Bool),
        Type::Character => {
            let text: String = serde_json::from_str(token).ok()?;
            text.parse().ok().map(Value::Char)
        }
        Type::String => serde_json::from_str(token).ok().map(Value::Text),
        _ if token == "null" => Some(Value::Null),
        _ => None,
    }
}

fn parse_whole_number(token: &str) -> Option<i64> {
    // serde_json takes this for a float.
    if token == "-0" {
        return Some(0);
    }
    serde_json::from_str(token).ok()
}

/// What `parse_token` accepts, worded to follow "expected".
pub fn describe_token(kind: &Type) -> &'static str {
    match kind {
        Type::Integer => "an integer from -2147483648 to 2147483647",
        Type::NodeValue => "a node's value, or null for no node",
        Type::Long => "a whole number of 64 bits",
        Type::Double => "a finite number",
        Type::Boolean => "true or false",
        Type::Character => "one character in double quotes",
        Type::String => "a string in double quotes",
        _ => "null",
    }
}
