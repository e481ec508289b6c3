//! What a solution must define.

use super::Oracle;
use crate::value::{Linked, Type};
use serde::{Deserialize, Serialize};
use std::ops::Not;

const BOARD_WORDS: [&str; 5] = ["board", "grid", "matrix", "image", "maze"];

/// A name that is safe to put in generated source.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(try_from = "String")]
pub struct Name(#[cfg_attr(test, schemars(regex(pattern = r"^[A-Za-z][A-Za-z0-9_]*$")))] String);

impl TryFrom<String> for Name {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let starts_with_letter = name.starts_with(|first: char| first.is_ascii_alphabetic());
        let is_plain = name.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_');
        // Rust has no raw identifier for these keywords.
        let is_reserved = ["self", "super", "crate"].contains(&name.to_lowercase().as_str());
        if !starts_with_letter || !is_plain || is_reserved || name.len() > 100 {
            return Err(format!("{name:?} cannot be a name; use a letter, then letters, digits or _"));
        }
        Ok(Self(name))
    }
}

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.pad(&self.0)
    }
}

/// A name or id with letter case and separators taken out.
pub fn name_key(name: &str) -> String {
    // A large workspace asks for thousands on every command, and nearly all are ASCII.
    if name.is_ascii() {
        let mut key = name.to_ascii_lowercase().into_bytes();
        key.retain(u8::is_ascii_alphanumeric);
        return String::from_utf8(key).unwrap_or_default();
    }
    name.chars().filter(|letter| letter.is_alphanumeric()).flat_map(char::to_lowercase).collect()
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Param {
    pub name: Name,
    #[serde(rename = "type")]
    pub kind: Type,
    /// The value must be a rectangle.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub board: bool,
    /// This TreeNode is a node of an earlier parameter. A case gives its value.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub node_of: Option<Name>,
    /// Rust takes it as `&mut`, although it is not the answer.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub by_reference: bool,
    /// The solution does not get it. It is for the rules file.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub secret: bool,
    /// The call must leave it as it was.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub read_only: bool,
    /// This integer is the index that the last node of an earlier list points back to, or -1. It is secret.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cycle_of: Option<Name>,
    /// This ListNode follows the last node of each of these earlier lists. It is secret.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub tail_of: Vec<Name>,
}

impl Param {
    pub fn new(name: Name, kind: Type) -> Self {
        Self {
            name,
            kind,
            board: false,
            node_of: None,
            by_reference: false,
            secret: false,
            read_only: false,
            cycle_of: None,
            tail_of: Vec::new(),
        }
    }

    pub fn is_secret(&self) -> bool {
        self.secret || self.cycle_of.is_some() || !self.tail_of.is_empty()
    }

    /// Whether it is declared a board, or its type or its name says that it is one. Intervals and edges are not.
    pub fn is_drawn_as_board(&self) -> bool {
        let is_grid = self.kind.depth() == 2 && self.kind.base().is_scalar();
        let name = name_key(&self.name);
        let has_board_name = name == "mat" || BOARD_WORDS.iter().any(|word| name.contains(word));
        self.board || (is_grid && (*self.kind.base() == Type::Character || has_board_name))
    }

    /// The type that cases hold. A node is written as its value, and a tree whose `next` is yet to be set as any other.
    pub fn written_as(&self) -> &Type {
        match self.kind {
            _ if self.node_of.is_some() => &Type::Integer,
            Type::Linked(Linked::NextTree) => &Type::TreeNode,
            _ => &self.kind,
        }
    }

    /// For the position of a cycle, the index of the parameter that is its list.
    pub fn cycle_among<'a>(&self, params: impl IntoIterator<Item = &'a Self>) -> Option<usize> {
        let list = self.cycle_of.as_ref()?;
        params.into_iter().position(|param| param.name == *list)
    }

    /// For a node of another parameter's tree, the index of that parameter.
    pub fn tree_among<'a>(&self, params: impl IntoIterator<Item = &'a Self>) -> Option<usize> {
        let tree = self.node_of.as_ref()?;
        params.into_iter().position(|param| param.name == *tree)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Function {
    pub name: Name,
    pub params: Vec<Param>,
    #[serde(default)]
    pub returns: Type,
    /// The answer must be a rectangle.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub returns_board: bool,
    /// The returned node is one of the input's. A case gives a TreeNode's value, and a ListNode's index or -1.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub returns_node: bool,
    /// The answer must hold no node of the input.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub returns_copy: bool,
    /// The parameter that holds the answer after the call.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mutates: Option<Name>,
    /// The checker also sees the arguments after the call, and which nodes the answer reuses.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub check_after: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub oracle: Option<Oracle>,
    /// What is left of `cycle_of` and `tail_of` in the signature that a solution sees.
    #[serde(skip)]
    pub(super) shares_lists: bool,
}

impl Function {
    pub fn new(method: Method, mutates: Option<Name>) -> Self {
        Self {
            name: method.name,
            params: method.params,
            returns: method.returns,
            returns_board: false,
            returns_node: false,
            returns_copy: false,
            mutates,
            check_after: false,
            oracle: None,
            shares_lists: false,
        }
    }

    pub fn position(&self, name: &Name) -> Option<usize> {
        self.params.iter().position(|param| param.name == *name)
    }

    /// The index of the parameter that holds the answer.
    pub fn mutated(&self) -> Option<usize> {
        self.position(self.mutates.as_ref()?)
    }

    /// Whether a worker replies `[returned, mutated]` instead of one value.
    pub fn replies_with_pair(&self) -> bool {
        self.mutates.is_some() && self.returns != Type::Void
    }

    pub fn answer_type(&self) -> &Type {
        match self.mutated() {
            Some(index) => &self.params[index].kind,
            None if self.returns_position() => &Type::Integer,
            None if self.returns_node => &Type::NodeValue,
            None => &self.returns,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Method {
    pub name: Name,
    #[serde(default)]
    pub params: Vec<Param>,
    #[serde(default)]
    pub returns: Type,
    /// Its results are left to chance, so the rules file's `check` judges them.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub random: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Class {
    pub name: Name,
    #[serde(default)]
    pub constructor: Vec<Param>,
    pub methods: Vec<Method>,
    /// Two methods, the second of which must undo the first. A case gives the first one's argument.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub round_trip: Option<[Name; 2]>,
}

impl Class {
    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| *method.name == *name)
    }

    /// The parameters and result of a call, the constructor included.
    pub fn call(&self, name: &str) -> Option<(&[Param], &Type)> {
        if *self.name == *name {
            return Some((&self.constructor, &Type::Void));
        }
        let method = self.method(name)?;
        Some((&method.params, &method.returns))
    }

    /// The type that its random methods return, if it has any.
    pub fn random_type(&self) -> Option<&Type> {
        self.methods.iter().find(|method| method.random).map(|method| &method.returns)
    }

    pub fn round_trip(&self) -> Option<(&Method, &Method)> {
        let [encode, decode] = self.round_trip.as_ref()?;
        Some((self.method(encode)?, self.method(decode)?))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Signature {
    Function(Function),
    Class(Class),
}

/// What a case's input and answer consist of.
pub enum Shape<'a> {
    /// Arguments and one answer: a function, or a round trip.
    Arguments { params: &'a [Param], answer: &'a Type },
    /// Calls on an object, and a result for each.
    Calls(&'a Class),
}

impl Signature {
    /// The function's or the class's name.
    pub fn entry(&self) -> &Name {
        match self {
            Self::Function(function) => &function.name,
            Self::Class(class) => &class.name,
        }
    }

    pub fn function(&self) -> Option<&Function> {
        match self {
            Self::Function(function) => Some(function),
            Self::Class(_) => None,
        }
    }

    pub fn oracle(&self) -> Option<&Oracle> {
        self.function()?.oracle.as_ref()
    }

    pub fn round_trip(&self) -> Option<(&Method, &Method)> {
        match self {
            Self::Function(_) => None,
            Self::Class(class) => class.round_trip(),
        }
    }

    pub fn shape(&self) -> Shape<'_> {
        match self {
            Self::Function(function) => Shape::Arguments { params: &function.params, answer: function.answer_type() },
            Self::Class(class) => match class.round_trip() {
                Some((encode, decode)) => Shape::Arguments { params: &encode.params, answer: &decode.returns },
                None => Shape::Calls(class),
            },
        }
    }

    /// Whether the answer is declared to be a rectangle.
    pub fn answer_is_board(&self) -> bool {
        let Some(function) = self.function() else { return false };
        let mutates_board = function.mutated().is_some_and(|index| function.params[index].board);
        function.returns_board || mutates_board
    }

    /// Every parameter and result type.
    pub fn types(&self) -> Vec<&Type> {
        let mut types = Vec::new();
        match self {
            Self::Function(function) => {
                types.extend(function.params.iter().map(|param| &param.kind));
                types.push(&function.returns);
            }
            Self::Class(class) => {
                for method in &class.methods {
                    types.extend(method.params.iter().map(|param| &param.kind));
                }
                types.extend(class.constructor.iter().map(|param| &param.kind));
                types.extend(class.methods.iter().map(|method| &method.returns));
            }
        }
        types
    }

    pub fn uses(&self, base: &Type) -> bool {
        self.types().iter().any(|kind| kind.base() == base)
    }
}
