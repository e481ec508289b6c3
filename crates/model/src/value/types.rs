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

    pub fn depth(&self) -> usize {
        self.item().map_or(0, |item| item.depth() + 1)
    }

    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Integer | Self::Long | Self::Double | Self::Boolean | Self::Character)
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut name = text.trim();
        let mut depth = 0;
        while let Some(inner) = (name.strip_suffix("[]"))
            .or_else(|| name.strip_prefix("list<").or(name.strip_prefix("List<"))?.strip_suffix('>'))
        {
            name = inner.trim();
            depth += 1;
            if depth > DEEPEST_ARRAY {
                return Err(format!("arrays nest {DEEPEST_ARRAY} deep at most"));
            }
        }
        match NAMES.iter().find(|(known, _)| known.eq_ignore_ascii_case(name)) {
            Some((_, Self::Void)) if depth > 0 => Err("there is no array of `void`".into()),
            Some((_, base)) => Ok((0..depth).fold(base.clone(), |item, _| item.array())),
            None => {
                let names = NAMES.map(|(known, _)| format!("`{known}`")).join(", ");
                Err(format!("unknown type `{name}`, expected one of {names}, with [] for an array"))
            }
        }
    }
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let base = NAMES.iter().find(|(_, known)| known == self.base());
        write!(formatter, "{}{}", base.map_or("", |(name, _)| name), "[]".repeat(self.depth()))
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
