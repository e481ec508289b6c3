//! Small records, such as `Point{x: integer, y: integer}`. A value of one is the list of its fields.

use super::Type;
use serde::Serialize;

const MOST_FIELDS: usize = 16;
const INTERVAL: &str = "Interval{start: integer, end: integer}";
/// The judge or a language's own library has a class of each of these names.
const TAKEN_NAMES: &str = "After Array Boolean Box Call Character Double Integer List ListNode Long Map NestedInteger \
    Node Number Object Option Random Rc Result Self Set Solution String TreeNode Vec";

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    pub name: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Field {
    pub name: String,
    /// A scalar or a string.
    #[serde(rename = "type")]
    pub kind: Type,
}

impl Record {
    /// None if `text` is not meant for a record. LeetCode's `Interval` needs only its name.
    pub(super) fn parse(text: &str) -> Option<Result<Self, String>> {
        let text = if text == "Interval" { INTERVAL } else { text };
        let (name, fields) = text.strip_suffix('}')?.split_once('{')?;
        Some(Self::new(name.trim(), fields))
    }

    /// The text that `parse` reads it from.
    pub(super) fn spelled(&self) -> String {
        let fields: Vec<String> = self.fields.iter().map(|field| format!("{}: {}", field.name, field.kind)).collect();
        let text = format!("{}{{{}}}", self.name, fields.join(", "));
        if text == INTERVAL { self.name.clone() } else { text }
    }

    fn new(name: &str, written_fields: &str) -> Result<Self, String> {
        let is_taken = TAKEN_NAMES.split_whitespace().any(|taken| taken == name);
        if !is_name(name, char::is_ascii_uppercase) || is_taken {
            return Err(format!("{name:?} cannot name a record; use a name of your own that starts with a capital"));
        }
        let mut fields: Vec<Field> = Vec::new();
        for written in written_fields.split(',') {
            let field = Field::parse(written)?;
            if fields.iter().any(|earlier| earlier.name.eq_ignore_ascii_case(&field.name)) {
                return Err(format!("the field `{}` is used twice; rename one", field.name));
            }
            if fields.len() == MOST_FIELDS {
                return Err(format!("a record has {MOST_FIELDS} fields at most"));
            }
            fields.push(field);
        }
        Ok(Self { name: name.into(), fields })
    }
}

impl Field {
    fn parse(written: &str) -> Result<Self, String> {
        let (name, kind) = written.split_once(':').unwrap_or_default();
        let name = name.trim();
        // Rust has no raw identifier for these keywords.
        if !is_name(name, char::is_ascii_lowercase) || ["self", "super", "crate"].contains(&name) {
            return Err("write each field of a record as `name: type`, with a name that starts in lower case".into());
        }
        match Type::plain_named(kind.trim()) {
            Some(kind) if kind.is_scalar() || kind == Type::String => Ok(Self { name: name.into(), kind }),
            _ => Err(format!("the field `{name}` must be an integer, long, double, boolean, character or string")),
        }
    }
}

fn is_name(name: &str, may_start: fn(&char) -> bool) -> bool {
    let starts_well = name.chars().next().is_some_and(|first| may_start(&first));
    starts_well && name.len() <= 100 && name.bytes().all(|byte| byte.is_ascii_alphanumeric())
}
