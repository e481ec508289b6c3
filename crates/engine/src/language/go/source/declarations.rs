//! The things that a file declares outside any function.

use super::{Tokens, is_name};
use std::collections::HashSet;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind<'a> {
    Function,
    /// With the name of its receiver's type.
    Method(&'a str),
    Type,
    /// Variables or constants.
    Value,
}

pub struct Declaration<'a> {
    pub kind: Kind<'a>,
    /// Only values can have several.
    pub names: Vec<&'a str>,
    /// The file is still whole without these tokens.
    pub tokens: Range<usize>,
    /// The token of its first name.
    name_at: usize,
}

impl<'a> Declaration<'a> {
    /// What the tokens of one statement declare. A group gives one for each member.
    pub fn all_in(tokens: &Tokens<'a>, statement: Range<usize>) -> Vec<Self> {
        let start = statement.start;
        let kind = match tokens.at(start) {
            "func" => return Vec::from_iter(Self::function(tokens, statement)),
            "type" => Kind::Type,
            "var" | "const" => Kind::Value,
            _ => return Vec::new(),
        };
        if tokens.at(start + 1) != "(" {
            return vec![Self { kind, names: tokens.names_from(start + 1), tokens: statement, name_at: start + 1 }];
        }
        let members = tokens.split(tokens.inside(start + 1), ";");
        // Each constant of a group may depend on its place in it.
        if tokens.at(start) == "const" {
            let names = members.iter().flat_map(|member| tokens.names_from(member.start)).collect();
            return vec![Self { kind, names, tokens: statement, name_at: start + 2 }];
        }
        let declare = |member: Range<usize>| Self {
            kind,
            names: tokens.names_from(member.start),
            name_at: member.start,
            tokens: member,
        };
        members.into_iter().map(declare).collect()
    }

    fn function(tokens: &Tokens<'a>, statement: Range<usize>) -> Option<Self> {
        let mut kind = Kind::Function;
        let mut name_at = statement.start + 1;
        if tokens.at(name_at) == "(" {
            // The last name of `(heap *Heap[T])`, before any type parameters.
            let receiver = tokens.inside(name_at).map(|index| tokens.at(index)).take_while(|token| *token != "[");
            kind = Kind::Method(receiver.filter(|token| is_name(token)).last()?);
            name_at = tokens.after(name_at);
        }
        Some(Self { kind, names: vec![tokens.at(name_at)], tokens: statement, name_at })
    }

    pub fn name(&self) -> &'a str {
        self.names.first().copied().unwrap_or_default()
    }

    pub fn is_method(&self) -> bool {
        matches!(self.kind, Kind::Method(_))
    }

    /// Whether it gives `name` a meaning in the package, as a method does not.
    pub fn declares(&self, name: &str) -> bool {
        !self.is_method() && self.names.contains(&name)
    }

    /// The tokens that follow its first name.
    pub fn rest(&self) -> Range<usize> {
        self.name_at + 1..self.tokens.end
    }

    /// The `(` of a function's parameters.
    fn parameters(&self, tokens: &Tokens) -> Option<usize> {
        let mut index = self.name_at + 1;
        if tokens.at(index) == "[" {
            index = tokens.after(index);
        }
        let is_function = self.kind == Kind::Function || self.is_method();
        if is_function && tokens.at(index) == "(" { Some(index) } else { None }
    }

    /// The last word of each parameter's type: `byte` for `board [][]byte`.
    pub fn parameter_types(&self, tokens: &Tokens<'a>) -> Vec<&'a str> {
        let Some(opening) = self.parameters(tokens) else { return Vec::new() };
        let mut types = Vec::new();
        // Backwards, because the `a` of `a, b int` has the type that follows it.
        for parameter in tokens.split(tokens.inside(opening), ",").into_iter().rev() {
            match types.last() {
                Some(&following) if parameter.len() == 1 => types.push(following),
                _ => types.push(tokens.at(parameter.end - 1)),
            }
        }
        types.reverse();
        types
    }

    /// The same for its result.
    pub fn result_type(&self, tokens: &Tokens<'a>) -> Option<&'a str> {
        let start = tokens.after(self.parameters(tokens)?);
        let body = tokens.function_body(self.tokens.start)?;
        (start..body).map(|index| tokens.at(index)).rfind(|token| is_name(token))
    }
}

/// The names to which some declarations give a meaning in the package.
pub fn names_of<'a: 'b, 'b>(declarations: impl IntoIterator<Item = &'b Declaration<'a>>) -> HashSet<&'a str> {
    let declarations = declarations.into_iter().filter(|declaration| !declaration.is_method());
    declarations.flat_map(|declaration| declaration.names.iter().copied()).collect()
}
