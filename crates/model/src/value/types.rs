//! The types that a problem file may name.

use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// Values are read by type, so this bounds their nesting too.
const DEEPEST_ARRAY: usize = 8;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Type {
    Integer,
    Long,
    Double,
    Boolean,
    Character,
    String,
    ListNode,
    TreeNode,
    #[default]
    Void,
    Array(Box<Type>),
}

const NAMES: [(&str, Type); 9] = [
    ("integer", Type::Integer),
    ("long", Type::Long),
    ("double", Type::Double),
    ("boolean", Type::Boolean),
    ("character", Type::Character),
    ("string", Type::String),
    ("ListNode", Type::ListNode),
    ("TreeNode", Type::TreeNode),
    ("void", Type::Void),
];

impl Type {
    pub fn array(self) -> Self {
        Self::Array(Box::new(self))
    }

    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::Array(item) => Some(item),
            _ => None,
        }
    }

    /// What is left under all the arrays.
    pub fn base(&self) -> &Self {
        self.item().map_or(self, Self::base)
    }

    /// How many arrays deep it is.
    pub fn depth(&self) -> usize {
        self.item().map_or(0, |item| item.depth() + 1)
    }

    pub fn is_whole_number(&self) -> bool {
        matches!(self, Self::Integer | Self::Long)
    }

    /// A string is no scalar: it has a length, and can be a row of a board.
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Integer | Self::Long | Self::Double | Self::Boolean | Self::Character)
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut name = text.trim();
        let mut depth = 0;
        while let Some(item) = item_name(name) {
            name = item.trim();
            depth += 1;
            if depth > DEEPEST_ARRAY {
                return Err(format!("arrays nest {DEEPEST_ARRAY} deep at most"));
            }
        }
        let mut kind = base_type_named(name)?;
        if kind == Self::Void && depth > 0 {
            return Err("there is no array of `void`".into());
        }
        for _ in 0..depth {
            kind = kind.array();
        }
        Ok(kind)
    }
}

/// The `T` of `T[]` or `list<T>`.
fn item_name(name: &str) -> Option<&str> {
    if let Some(item) = name.strip_suffix("[]") {
        return Some(item);
    }
    let rest = name.strip_prefix("list<").or(name.strip_prefix("List<"))?;
    rest.strip_suffix('>')
}

fn base_type_named(name: &str) -> Result<Type, String> {
    for (known, kind) in NAMES {
        if known.eq_ignore_ascii_case(name) {
            return Ok(kind);
        }
    }
    let names = NAMES.map(|(known, _)| format!("`{known}`")).join(", ");
    Err(format!("unknown type `{name}`, expected one of {names}, with [] for an array"))
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Self::Array(item) = self {
            return write!(formatter, "{item}[]");
        }
        let (name, _) = NAMES.iter().find(|(_, known)| known == self).expect("every type but an array has a name");
        formatter.write_str(name)
    }
}

impl TryFrom<String> for Type {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Type> for String {
    fn from(kind: Type) -> Self {
        kind.to_string()
    }
}

#[cfg(test)]
impl schemars::JsonSchema for Type {
    fn schema_name() -> std::borrow::Cow<'static, str> {
        "Type".into()
    }

    fn json_schema(_: &mut schemars::SchemaGenerator) -> schemars::Schema {
        let names = NAMES.map(|(name, _)| name);
        schemars::json_schema!({
            "type": "string",
            "pattern": format!(r"^(list<)*({})(\[\]|>)*$", names.join("|")),
            "examples": ["integer", "integer[]", "character[][]", "string", "ListNode", "TreeNode", "void"],
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn leetcodes_spellings_of_an_array_mean_the_same() {
        for text in ["integer[][]", "list<list<integer>>", "List<Integer[]>", " integer [] [] "] {
            assert_eq!(text.parse(), Ok(Type::Integer.array().array()), "{text}");
        }
    }

    #[test]
    fn a_type_is_known_and_nests_only_so_deep() {
        let deepest = format!("long{}", "[]".repeat(DEEPEST_ARRAY));
        assert_eq!(deepest.parse::<Type>().unwrap().to_string(), deepest);
        for text in ["", "int", "void[]", "list<long", &format!("{deepest}[]")] {
            assert!(text.parse::<Type>().is_err(), "{text}");
        }
    }
}
