//! Tokens nested by their brackets, so that a reader can pass over a body, which need not compile.

use crate::language::{Syntax, is_word, tokens};
use judge_model::support::text::shortened;

/// No solution nests deeper, and the limit bounds the recursion.
const DEEPEST_BRACKETS: usize = 100;
/// No name or type is longer. A class's name is copied for each method, so the limit keeps the cost linear.
const LONGEST_TEXT: usize = 200;
const QUOTES: [char; 2] = ['\'', '"'];

pub struct Token<'a> {
    /// A word, a mark, a string within one line, a docstring, or the opening bracket of a group.
    pub text: &'a str,
    /// The white space and the comments before it.
    pub gap: &'a str,
    pub inside: Vec<Token<'a>>,
}

pub struct Tree<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Braces may be left open, because a header is often copied up to its opening brace.
    pub is_balanced: bool,
}

impl<'a> Tree<'a> {
    pub fn of(source: &'a str, syntax: &Syntax) -> Self {
        let mut open = Vec::new();
        let mut level = Vec::new();
        for token in flat_tokens(source, syntax) {
            // As in the regular expression /\(/.
            let is_escaped = token.gap.is_empty() && level.last().is_some_and(|last: &Token| last.text == "\\");
            if closing(token.text).is_some() && !is_escaped {
                open.push((token, std::mem::take(&mut level)));
            } else if open.last().is_some_and(|(group, _)| closing(group.text) == Some(token.text)) && !is_escaped {
                close_group(&mut open, &mut level);
            } else {
                level.push(token);
            }
            if open.len() > DEEPEST_BRACKETS {
                break;
            }
        }
        let is_balanced = open.len() <= 2 && open.iter().all(|(group, _)| group.text == "{");
        while !open.is_empty() {
            close_group(&mut open, &mut level);
        }
        Self { tokens: level, is_balanced }
    }
}

/// `open` has each unclosed bracket, with the tokens before it.
fn close_group<'a>(open: &mut Vec<(Token<'a>, Vec<Token<'a>>)>, level: &mut Vec<Token<'a>>) {
    let Some((group, outer_level)) = open.pop() else { return };
    let inside = std::mem::replace(level, outer_level);
    level.push(Token { inside, ..group });
}

fn closing(opening: &str) -> Option<&'static str> {
    match opening {
        "(" => Some(")"),
        "[" => Some("]"),
        "{" => Some("}"),
        _ => None,
    }
}

fn flat_tokens<'a>(source: &'a str, syntax: &Syntax) -> Vec<Token<'a>> {
    let mut flat = Vec::new();
    let mut gap_start = 0;
    // The empty token at the end brings in the last gap.
    for text in tokens(source, syntax).into_iter().chain([&source[source.len()..]]) {
        // Each token is a slice of the source.
        let start = text.as_ptr().addr() - source.as_ptr().addr();
        let mut gap = &source[gap_start..start];
        gap_start = start + text.len();
        // `tokens` drops strings, but Python may give its types in them.
        let skipped = gap.trim();
        if skipped.starts_with("\"\"\"") || (skipped.starts_with(QUOTES) && !skipped.contains('\n')) {
            let space_before = &gap[..gap.len() - gap.trim_start().len()];
            flat.push(Token { text: skipped, gap: space_before, inside: Vec::new() });
            gap = &gap[gap.trim_end().len()..];
        }
        flat.push(Token { text, gap, inside: Vec::new() });
    }
    flat.pop();
    flat
}

impl Token<'_> {
    pub fn name(&self) -> String {
        shortened(self.text, LONGEST_TEXT)
    }
}

/// For matching against a slice pattern.
pub fn texts<'a>(tokens: &[Token<'a>]) -> Vec<&'a str> {
    tokens.iter().map(|token| token.text).collect()
}

/// The tokens before the first of `marks`, or all of them.
pub fn before<'t, 'a>(tokens: &'t [Token<'a>], marks: &[&str]) -> &'t [Token<'a>] {
    let end = tokens.iter().position(|token| marks.contains(&token.text));
    &tokens[..end.unwrap_or(tokens.len())]
}

/// The declarations of a language with braces. Each ends with its semicolon or its body.
pub fn items<'t, 'a>(tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    tokens.split_inclusive(|token| matches!(token.text, ";" | "{"))
}

/// What lies between a group's commas, other than those of `Map<K, V>`. No part is empty.
pub fn comma_separated<'t, 'a>(group: &'t Token<'a>) -> Vec<&'t [Token<'a>]> {
    let mut open_angles = 0_usize;
    let parts = group.inside.split(|token| {
        match token.text {
            "<" => open_angles += 1,
            ">" => open_angles = open_angles.saturating_sub(1),
            _ => {}
        }
        token.text == "," && open_angles == 0
    });
    parts.filter(|part| !part.is_empty()).collect()
}

pub fn words(tokens: &[Token]) -> Vec<String> {
    let mut all = Vec::new();
    append_texts(tokens, &mut all);
    all.into_iter().filter(|text| is_word(text)).map(String::from).collect()
}

/// Without the words that only qualify a type, and without the quotes of a Python hint.
pub fn type_text(tokens: &[Token]) -> String {
    let mut all = Vec::new();
    append_texts(tokens, &mut all);
    let mut text = String::new();
    for part in all {
        if matches!(part, "const" | "final" | "readonly") {
            continue;
        }
        if is_word(part) && text.ends_with(char::is_alphanumeric) {
            text.push(' ');
        }
        text.extend(part.chars().filter(|letter| !QUOTES.contains(letter) && !letter.is_whitespace()));
    }
    shortened(&text.replace("std::", "").replace("typing.", ""), LONGEST_TEXT)
}

fn append_texts<'a>(tokens: &[Token<'a>], all: &mut Vec<&'a str>) {
    for token in tokens {
        all.push(token.text);
        append_texts(&token.inside, all);
        all.extend(closing(token.text));
    }
}
