//! The types that a problem file may name.

use super::{Linked, Record};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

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
    Array(Box<Type>, Brackets),
    Linked(Linked),
    /// An integer, or a list of these.
    NestedInteger,
    Record(Arc<Record>),
    /// The object of this name through which a solution asks. Only `Signature::for_solution` gives one.
    Oracle(String),
    /// The value of the node that a function returned, or null for none. Only `Function::answer_type` gives one.
    NodeValue,
}

/// How a file spells an array. Only Java tells the two apart, so they are equal.
#[derive(Clone, Copy, Debug, Eq)]
pub enum Brackets {
    /// `T[]`
    Square,
    /// `list<T>`
    List,
}

impl PartialEq for Brackets {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

const NAMES: [(&str, Type); 15] = [
    ("integer", Type::Integer),
    ("long", Type::Long),
    ("double", Type::Double),
    ("boolean", Type::Boolean),
    ("character", Type::Character),
    ("string", Type::String),
    ("ListNode", Type::ListNode),
    ("TreeNode", Type::TreeNode),
    ("RandomListNode", Type::Linked(Linked::RandomList)),
    ("GraphNode", Type::Linked(Linked::Graph)),
    ("NextTreeNode", Type::Linked(Linked::NextTree)),
    ("NaryTreeNode", Type::Linked(Linked::NaryTree)),
    ("QuadTreeNode", Type::Linked(Linked::QuadTree)),
    ("NestedInteger", Type::NestedInteger),
    ("void", Type::Void),
];

impl Type {
    pub fn array(self) -> Self {
        Self::Array(Box::new(self), Brackets::Square)
    }

    pub fn item(&self) -> Option<&Self> {
        match self {
            Self::Array(item, _) => Some(item),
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

    pub fn is_node(&self) -> bool {
        matches!(self, Self::ListNode | Self::TreeNode | Self::Linked(_))
    }

    /// Whether it is a linked structure or a list of nested integers.
    pub fn is_structure(&self) -> bool {
        matches!(self, Self::Linked(_) | Self::NestedInteger) || self.item() == Some(&Self::NestedInteger)
    }

    /// As a file spells it. `Display` always gives square brackets, and only the name of a record.
    pub fn spelled(&self) -> String {
        match self {
            Self::Array(item, Brackets::List) => format!("list<{}>", item.spelled()),
            Self::Array(item, Brackets::Square) => format!("{}[]", item.spelled()),
            Self::Record(record) => record.spelled(),
            _ => self.to_string(),
        }
    }

    /// Any type but an array or a record, by its name in any case.
    pub(super) fn plain_named(name: &str) -> Option<Self> {
        NAMES.into_iter().find(|(known, _)| known.eq_ignore_ascii_case(name)).map(|(_, kind)| kind)
    }

    /// A string is no scalar: it has a length, and can be a row of a board.
    pub fn is_scalar(&self) -> bool {
        matches!(self, Self::Integer | Self::Long | Self::Double | Self::Boolean | Self::Character | Self::NodeValue)
    }
}

impl FromStr for Type {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut name = text.trim();
        let mut arrays = Vec::new();
        while let Some((item, brackets)) = item_name(name) {
            name = item.trim();
            arrays.push(brackets);
            if arrays.len() > DEEPEST_ARRAY {
                return Err(format!("arrays nest {DEEPEST_ARRAY} deep at most"));
            }
        }
        let mut kind = base_type_named(name)?;
        if matches!(kind, Self::Void | Self::Linked(_)) && !arrays.is_empty() {
            return Err(format!("there is no array of `{kind}`"));
        }
        for brackets in arrays.into_iter().rev() {
            kind = Self::Array(Box::new(kind), brackets);
        }
        Ok(kind)
    }
}

/// The `T` of `T[]` or `list<T>`.
fn item_name(name: &str) -> Option<(&str, Brackets)> {
    if let Some(item) = name.strip_suffix("[]") {
        return Some((item, Brackets::Square));
    }
    let rest = name.strip_prefix("list<").or(name.strip_prefix("List<"))?;
    Some((rest.strip_suffix('>')?, Brackets::List))
}

fn base_type_named(name: &str) -> Result<Type, String> {
    if let Some(kind) = Type::plain_named(name) {
        return Ok(kind);
    }
    if let Some(record) = Record::parse(name) {
        return Ok(Type::Record(Arc::new(record?)));
    }
    let names = NAMES.map(|(known, _)| format!("`{known}`")).join(", ");
    Err(format!("unknown type `{name}`, expected one of {names} or a record, with [] for an array"))
}

impl fmt::Display for Type {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Array(item, _) => write!(formatter, "{item}[]"),
            Self::Record(record) => formatter.write_str(&record.name),
            Self::Oracle(name) => formatter.write_str(name),
            Self::NodeValue => Self::Integer.fmt(formatter),
            _ => {
                let (name, _) = NAMES.into_iter().find(|(_, known)| known == self).expect("it has a name");
                formatter.write_str(name)
            }
        }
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
            "pattern": format!(r"^(list<)*({}|Interval|[A-Z][A-Za-z0-9]* *\{{.*\}})(\[\]|>)*$", names.join("|")),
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
    fn a_record_is_spelled_with_its_fields() {
        for text in ["list<Point{x: integer, y: long}>", "Interval[]", "Interval{start: long, end: long}"] {
            assert_eq!(text.parse::<Type>().unwrap().spelled(), text);
        }
    }

    #[test]
    fn a_type_is_known_and_nests_only_so_deep() {
        let deepest = format!("long{}", "[]".repeat(DEEPEST_ARRAY));
        assert_eq!(deepest.parse::<Type>().unwrap().to_string(), deepest);
        for text in [
            "",
            "int",
            "void[]",
            "list<long",
            "GraphNode[]",
            "P{}",
            "Node{x: long}",
            "P{x: long[]}",
            &format!("{deepest}[]"),
        ] {
            assert!(text.parse::<Type>().is_err(), "{text}");
        }
    }
}
