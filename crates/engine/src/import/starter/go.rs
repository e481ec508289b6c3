//! Finds the headers of Go's functions. A design class is the type that `Constructor` returns.

use super::header::{Header, HeaderParam};
use super::tree::{Token, before, comma_separated, items, texts, type_text, words};
use crate::language::{Syntax, is_word};

pub const SYNTAX: Syntax = Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("`", "`")] };

pub fn headers(tokens: &[Token]) -> Vec<Header> {
    items(tokens).filter_map(header).collect()
}

/// None if the item is no function. It may start with other declarations, since Go writes no semicolons.
fn header(item: &[Token]) -> Option<Header> {
    let keyword = item.iter().rposition(|token| token.text == "func")?;
    let (receiver, function) = match texts(&item[keyword + 1..])[..] {
        [name, "(", ..] if is_word(name) => (None, &item[keyword + 1..]),
        ["(", name, "(", ..] if is_word(name) => (item[keyword + 1].inside.last(), &item[keyword + 2..]),
        _ => return None,
    };
    let result = before(&function[2..], &["{", ";"]);
    let mut header = Header {
        name: function[0].name(),
        class: receiver.map(Token::name),
        is_constructor: function[0].text == "Constructor",
        is_public: true,
        params: params(&function[1]),
        return_type: result_type(result),
        mentions: words(&function[2 + result.len()..]),
    };
    if header.is_constructor {
        header.class = Some(header.return_type.trim_start_matches('*').into());
    } else if receiver.is_some() {
        // The capital only exports a method, and is no part of the problem's name for it.
        header.is_public = header.name.starts_with(char::is_uppercase);
        if let Some(first) = header.name.get_mut(..1) {
            first.make_ascii_lowercase();
        }
    }
    Some(header)
}

/// From the last to the first, because the `a` of `a, b int` has the type that follows it.
fn params(group: &Token) -> Vec<HeaderParam> {
    let mut params = Vec::new();
    let mut written_type = String::new();
    for param in comma_separated(group).into_iter().rev() {
        if param.len() > 1 {
            written_type = type_text(&param[1..]);
        }
        params.push(HeaderParam { name: param[0].name(), written_type: written_type.clone() });
    }
    params.reverse();
    params
}

fn result_type(result: &[Token]) -> String {
    // A result may have a name, as in `(count int)`.
    if let [group] = result
        && let [[name, kind @ ..]] = comma_separated(group)[..]
        && is_word(name.text)
        && !kind.is_empty()
    {
        return type_text(kind);
    }
    if result.is_empty() { "()".into() } else { type_text(result) }
}
