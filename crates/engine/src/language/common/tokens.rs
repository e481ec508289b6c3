//! A rough reading of source text, good enough to tell what a file defines. It never fails.

use std::ops::Range;

/// These are followed by `(…) {`, as the name of a function is.
const BLOCK_KEYWORDS: [&str; 6] = ["if", "for", "while", "switch", "catch", "function"];

pub struct Syntax {
    pub line_comment: &'static str,
    /// The opening and closing marks of each comment or string that may span lines.
    pub long_spans: &'static [(&'static str, &'static str)],
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(is_word_letter)
}

/// Words and single marks, without comments and strings.
pub fn tokens<'a>(text: &'a str, syntax: &Syntax) -> Vec<&'a str> {
    let mut tokens = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(length) = comment_or_string_length(rest, syntax) {
            rest = &rest[length..];
        } else {
            let (token, after) = rest.split_at(token_length(rest, first));
            tokens.push(token);
            rest = after;
        }
        rest = rest.trim_start();
    }
    tokens
}

/// None if `text` starts with neither.
fn comment_or_string_length(text: &str, syntax: &Syntax) -> Option<usize> {
    for (opening, closing) in syntax.long_spans {
        if let Some(inside) = text.strip_prefix(opening) {
            return Some(opening.len() + length_through(inside, &[closing]));
        }
    }
    if text.starts_with(syntax.line_comment) {
        return Some(text.find('\n').unwrap_or(text.len()));
    }
    if text.starts_with(['"', '\'']) {
        let (quote, inside) = text.split_at(1);
        // A stray quote, as in a regular expression, spoils only its own line.
        return Some(quote.len() + length_through(inside, &[quote, "\n"]));
    }
    None
}

/// The length up to and including the first of `closings` that no backslash escapes.
fn length_through(text: &str, closings: &[&str]) -> usize {
    let is_comment = closings == ["*/"];
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        for closing in closings {
            if text[at..].starts_with(closing) {
                return at + closing.len();
            }
        }
        if letter == '\\' && !is_comment {
            letters.next();
        }
    }
    text.len()
}

/// The length of the word or the mark that `text` starts with.
fn token_length(text: &str, first: char) -> usize {
    if !is_word_letter(first) {
        return first.len_utf8();
    }
    // The quotes in 1'000'000 are part of the number.
    let is_number = first.is_ascii_digit();
    let continues = |letter: char| is_word_letter(letter) || (is_number && letter == '\'');
    text.find(|letter| !continues(letter)).unwrap_or(text.len())
}

/// Each word that follows one of `keywords`.
pub fn named_after<'a>(tokens: &[&'a str], keywords: &[&str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    for pair in tokens.windows(2) {
        if keywords.contains(&pair[0]) && is_word(pair[1]) {
            names.push(pair[1]);
        }
    }
    names
}

/// Each `name` of a `name(…) {`, in a language with braces.
pub fn functions_with_bodies<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    // The token before each `(` that is still open.
    let mut open_calls = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        if token == "(" {
            open_calls.push(tokens[at.saturating_sub(1)]);
        } else if token == ")" {
            let Some(name) = open_calls.pop() else { continue };
            if starts_body(&tokens[at + 1..]) && is_word(name) && !BLOCK_KEYWORDS.contains(&name) {
                names.push(name);
            }
        }
    }
    names
}

/// Whether these tokens, after a `)`, show that it closed the parameters of a definition.
fn starts_body(tokens: &[&str]) -> bool {
    matches!(tokens, ["{" | "const" | "noexcept" | "override" | "final" | "throws", ..] | ["-", ">", ..])
}

/// The index of the token that closes the `{` or `(` at `opening`.
pub fn closing(tokens: &[&str], opening: usize) -> Option<usize> {
    let opener = *tokens.get(opening)?;
    let closer = if opener == "{" { "}" } else { ")" };
    let mut depth = 0;
    for (at, &token) in tokens.iter().enumerate().skip(opening) {
        if token == opener {
            depth += 1;
        } else if token == closer {
            depth -= 1;
        }
        if depth == 0 {
            return Some(at);
        }
    }
    None
}

/// The text with spaces in place of these ranges of bytes. Line breaks stay, so that no line moves.
pub fn blanked(text: &str, ranges: &[Range<usize>]) -> String {
    let mut bytes = text.as_bytes().to_vec();
    for range in ranges {
        for byte in bytes.get_mut(range.clone()).unwrap_or_default() {
            if *byte != b'\n' {
                *byte = b' ';
            }
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}
