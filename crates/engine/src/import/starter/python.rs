//! Finds the headers of Python's functions. Indentation tells what each belongs to.

use super::header::{Header, HeaderParam};
use super::tree::{Token, before, comma_separated, texts, type_text, words};
use crate::language::Syntax;
use std::collections::HashMap;

/// Python has no `/*`, but a `def` in another language's comment must not be taken for Python.
pub const SYNTAX: Syntax =
    Syntax { line_comment: "#", long_spans: &[("\"\"\"", "\"\"\""), ("'''", "'''"), ("/*", "*/")] };

pub fn headers(tokens: &[Token]) -> Vec<Header> {
    let mut headers: Vec<Header> = Vec::new();
    // The indentation of each `class` that has not ended, with its name, and that of such a `def`.
    let mut classes: Vec<(usize, String)> = Vec::new();
    let mut open_function = None;
    let mut follows_header = false;
    for line in tokens.chunk_by(|_, next| !starts_line(next)) {
        let indentation = margin(&line[0]).chars().count();
        if open_function.is_some_and(|outer| indentation > outer)
            && let Some(function) = headers.last_mut()
        {
            if follows_header {
                add_docstring_types(function, line[0].text);
                follows_header = false;
            }
            function.mentions.extend(words(line));
            continue;
        }
        open_function = None;
        while classes.last().is_some_and(|(outer, _)| indentation <= *outer) {
            classes.pop();
        }
        match texts(line)[..] {
            ["class", _, ..] => classes.push((indentation, line[1].name())),
            ["def", _, "(", ..] => {
                headers.push(header(line, classes.last().map(|(_, name)| name.clone())));
                open_function = Some(indentation);
                follows_header = true;
            }
            _ => {}
        }
    }
    headers
}

/// What stands between the start of a token's line and the token, if no other token does.
fn margin<'a>(token: &Token<'a>) -> &'a str {
    token.gap.rsplit('\n').next().unwrap_or_default()
}

fn starts_line(token: &Token) -> bool {
    token.gap.contains('\n') && margin(token).trim().is_empty()
}

/// `def name(params) -> type: body`
fn header(line: &[Token], class: Option<String>) -> Header {
    let name = line[1].name();
    let mut params = Vec::new();
    for param in comma_separated(&line[2]) {
        if !matches!(texts(param)[..], ["self" | "cls", ..] | ["*" | "/"]) {
            let hint = before(param, &["="]).get(2..).unwrap_or_default();
            params.push(HeaderParam { name: param[0].name(), written_type: type_text(hint) });
        }
    }
    let head = before(line, &[":"]);
    Header {
        is_constructor: name == "__init__",
        is_public: !name.starts_with('_'),
        name,
        class,
        params,
        return_type: type_text(&head[3.min(head.len())..]).trim_start_matches("->").into(),
        mentions: words(&line[head.len()..]),
    }
}

/// LeetCode's older starters, such as its `Codec`, have `:type root: TreeNode` and `:rtype: str` in place of hints.
fn add_docstring_types(header: &mut Header, docstring: &str) {
    let mut types = HashMap::new();
    for line in docstring.lines() {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            [":type", name, kind, ..] => _ = types.insert(name.trim_end_matches(':'), kind),
            [":rtype:", kind, ..] if header.return_type.is_empty() => header.return_type = kind.into(),
            _ => {}
        }
    }
    for param in &mut header.params {
        if param.written_type.is_empty()
            && let Some(kind) = types.remove(&*param.name)
        {
            param.written_type = kind.into();
        }
    }
}
