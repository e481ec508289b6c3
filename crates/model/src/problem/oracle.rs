//! What a solution may ask the judge during its call.

use super::{Method, Name};
use serde::{Deserialize, Serialize};
use std::ops::Not;

/// Functions that a solution may call. The rules file answers them, from the whole input.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct Oracle {
    /// The class that has the methods, where a language needs one.
    pub name: Name,
    pub methods: Vec<Method>,
    /// How often a solution may ask in one case.
    pub most_calls: u32,
    /// The methods whose calls are not counted.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub free: Vec<Name>,
    /// The parameter in whose place the solution gets the oracle, as an object.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub param: Option<Name>,
    /// Rust calls the methods through `self`, and JavaScript gets them as arguments of `solution`.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub inherited: bool,
}

impl Oracle {
    /// In one case, even of the free methods.
    pub const MOST_QUESTIONS: u32 = 100_000;

    pub fn method(&self, name: &str) -> Option<&Method> {
        self.methods.iter().find(|method| *method.name == *name)
    }
}
