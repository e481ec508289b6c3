//! Finds the headers of functions in JavaScript and TypeScript. A type comes from its annotation, or else from JSDoc.

use super::header::{Header, HeaderParam};
use super::tree::{Token, Tree, before, comma_separated, items, texts, type_text, words};
use crate::language::{Syntax, is_word};
use std::collections::{HashMap, HashSet};

pub const SYNTAX: Syntax = Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("`", "`")] };

pub fn headers(tokens: &[Token]) -> Vec<Header> {
    let mut headers = Vec::new();
    for item in items(tokens) {
        match &item[before(item, &["class"]).len()..] {
            [_, name, .., body] => headers.extend(members(name, body)),
            _ => headers.extend(function(item)),
        }
    }
    // A function whose prototype has methods is their constructor.
    let classes: HashSet<String> = headers.iter().filter_map(|header| header.class.clone()).collect();
    for header in &mut headers {
        if header.class.is_none() && classes.contains(&header.name) {
            header.class = Some(header.name.clone());
            header.is_constructor = true;
        }
    }
    headers
}

/// None if the item defines no function. It may start with other statements, since semicolons are optional.
fn function(item: &[Token]) -> Option<Header> {
    let texts = texts(item);
    for list in (0..item.len()).filter(|&index| texts[index] == "(") {
        let is_arrow = matches!(texts[list + 1..], ["=", ">", ..] | [":", ..]);
        let name = match texts[..list] {
            [.., _, "=", "function", _] => list - 4,
            [.., _, "=", "function"] => list - 3,
            [.., "function", name] if is_word(name) => list - 1,
            [.., _, "="] if is_arrow => list - 2,
            _ => continue,
        };
        let class = match texts[..name] {
            [.., _, ".", "prototype", "."] => Some(&item[name - 4]),
            _ => None,
        };
        return Some(header(item, name, list, class));
    }
    None
}

/// Empty for a class of C++ or Java, which has no `constructor`, and no return type that `header` can see.
fn members(class: &Token, body: &Token) -> Vec<Header> {
    let mut members = Vec::new();
    for item in items(&body.inside) {
        let texts = texts(item);
        let starts_method = |&at: &usize| matches!(texts[at..], [name, "(", "{" | ":", ..] if is_word(name));
        if let Some(name) = (0..item.len()).find(starts_method)
            && texts[name] != class.text
        {
            members.push(header(item, name, name + 1, Some(class)));
        }
    }
    if !members.iter().any(|member| member.is_constructor || !member.return_type.is_empty()) {
        members.clear();
    }
    members
}

/// `name` and `list` are the indices of the name and the parameter list.
fn header(item: &[Token], name: usize, list: usize, class: Option<&Token>) -> Header {
    let comment = item[..list].iter().rev().find_map(|token| token.gap.rsplit_once("/**"));
    let comment = comment.map_or("", |(_, last)| last);
    let documented = tags(comment, "@param");
    let by_name: HashMap<_, _> = documented.iter().cloned().collect();

    let mut params = Vec::new();
    for (index, param) in comma_separated(&item[list]).into_iter().enumerate() {
        // Some of LeetCode's comments have another name than the function has.
        let by_position = documented.get(index).map(|(_, kind)| kind);
        // A constructor's parameter may have words before its name, as in `private size: number`.
        let at = before(param, &[":", "="]).len().saturating_sub(1);
        let written_type = annotation(&param[at + 1..]).or(by_name.get(param[at].text).or(by_position).cloned());
        params.push(HeaderParam { name: param[at].name(), written_type: written_type.unwrap_or_default() });
    }
    let documented_return = tags(comment, "@return").pop().map(|(_, kind)| kind);
    let is_private =
        matches!(texts(&item[..name])[..], [.., "private" | "protected" | "#"] | [.., "private", "static"]);
    Header {
        name: item[name].name(),
        class: class.map(Token::name),
        is_constructor: item[name].text == "constructor",
        is_public: !is_private && !item[name].text.starts_with('_'),
        params,
        return_type: annotation(&item[list + 1..]).or(documented_return).unwrap_or_default(),
        mentions: words(&item[list + 1..]),
    }
}

/// The `type` of tokens that start with `: type`.
fn annotation(tokens: &[Token]) -> Option<String> {
    match before(tokens, &["{", "=", ";"]) {
        [colon, kind @ ..] if colon.text == ":" => Some(type_text(kind)),
        _ => None,
    }
}

/// The name and the type of each `tag {type} name`.
fn tags<'a>(comment: &'a str, tag: &str) -> Vec<(&'a str, String)> {
    let mut found = Vec::new();
    for text in comment.split(tag).skip(1) {
        // The `s` is that of `@returns`, and `{@code …}` is Javadoc's.
        if let Some(text) = text.trim_start_matches('s').trim_start().strip_prefix('{')
            && let Some((kind, rest)) = text.split_once('}')
            && !kind.starts_with('@')
        {
            let name = rest.split_whitespace().next().unwrap_or_default();
            found.push((name, type_text(&Tree::of(kind, &SYNTAX).tokens)));
        }
    }
    found
}
