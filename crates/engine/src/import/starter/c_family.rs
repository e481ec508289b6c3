//! Finds the headers of functions in C++ and Java, which put a type before its name. A bare one may be valid in both.

use super::header::{Header, HeaderParam};
use super::tree::{Token, before, comma_separated, items, texts, type_text, words};
use crate::language::{Syntax, is_word};

/// A line for the preprocessor is passed over as a comment is.
pub const SYNTAX: Syntax =
    Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("#", "\n"), ("R\"(", ")\""), ("\"\"\"", "\"\"\"")] };

/// What is followed by a name and brackets without being a return type.
const NO_TYPES: [&str; 5] = ["fn", "record", "new", "return", "~"];

pub fn headers(tokens: &[Token]) -> Vec<Header> {
    let mut headers = Vec::new();
    for item in items(tokens) {
        match &item[before(item, &["class", "struct"]).len()..] {
            [keyword, name, bases @ .., body] if body.text == "{" && !texts(bases).contains(&"(") => {
                let mut in_public_section = keyword.text == "struct";
                for member in items(&body.inside) {
                    headers.extend(header(member, Some(name), &mut in_public_section));
                }
            }
            _ => headers.extend(header(item, None, &mut true)),
        }
    }
    headers
}

/// None if the item is no function.
fn header(item: &[Token], class: Option<&Token>, in_public_section: &mut bool) -> Option<Header> {
    let (function, is_public) = without_modifiers(item, in_public_section);
    let head = before(function, &["(", "="]);
    let (name, return_type) = head.split_last()?;
    let [param_list, rest @ ..] = &function[head.len()..] else { return None };
    let is_constructor = return_type.is_empty() && class.is_some_and(|class| class.text == name.text);
    let is_typed = return_type.first().is_some_and(|first| is_word(first.text))
        && return_type.iter().all(|token| !NO_TYPES.contains(&token.text));
    if param_list.text != "(" || !is_word(name.text) || !(is_constructor || is_typed) {
        return None;
    }
    let mut params = Vec::new();
    if texts(&param_list.inside) != ["void"] {
        params = comma_separated(param_list).into_iter().map(param).collect::<Option<_>>()?;
    }
    Some(Header {
        name: name.name(),
        class: class.map(Token::name),
        is_constructor,
        is_public,
        params,
        return_type: type_text(return_type),
        mentions: words(rest),
    })
}

/// The rest of the item, and whether it is public. One of C++'s labels also holds for the items that follow.
fn without_modifiers<'t, 'a>(mut item: &'t [Token<'a>], in_public_section: &mut bool) -> (&'t [Token<'a>], bool) {
    let mut is_public = *in_public_section;
    loop {
        let length = match texts(&item[..item.len().min(3)])[..] {
            [access @ ("public" | "private" | "protected"), next, ..] => {
                is_public = access == "public";
                if next == ":" {
                    *in_public_section = is_public;
                }
                1
            }
            ["@", _, "("] => 3,
            ["@", _, ..] => 2,
            [":" | "[" | "static" | "inline" | "explicit" | "virtual" | "constexpr" | "synchronized", ..] => 1,
            _ => return (item, is_public),
        };
        item = &item[length..];
    }
}

/// None if it lacks a type or a name, as an argument does.
fn param(tokens: &[Token]) -> Option<HeaderParam> {
    let tokens = before(tokens, &["="]);
    let name = tokens.iter().rposition(|token| token.text != "[")?;
    if name == 0 || !is_word(tokens[name].text) {
        return None;
    }
    // Brackets may follow the name, as in `int nums[]`.
    let written_type = type_text(&tokens[..name]) + &type_text(&tokens[name + 1..]);
    Some(HeaderParam { name: tokens[name].name(), written_type })
}
