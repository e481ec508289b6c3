//! Splits Go into tokens. Unlike `common::tokens` it keeps their places, and the semicolons that line ends stand for.

use std::ops::Range;

#[rustfmt::skip]
const KEYWORDS: [&str; 25] = [
    "break", "case", "chan", "const", "continue", "default", "defer", "else", "fallthrough", "for", "func", "go", "goto",
    "if", "import", "interface", "map", "package", "range", "return", "select", "struct", "switch", "type", "var",
];
/// The keywords after which a line's end ends the statement.
const LAST_KEYWORDS: [&str; 4] = ["break", "continue", "fallthrough", "return"];
/// The operators that would mislead if they were taken a mark at a time.
const LONG_OPERATORS: [&str; 9] = ["...", ":=", "+=", "++", "--", "==", "!=", "<=", ">="];
/// In tokens outside brackets. It keeps a file that is nothing but `func` from taking quadratic time.
const LONGEST_SIGNATURE: usize = 50;

struct Token<'a> {
    text: &'a str,
    /// In bytes. It is empty for a semicolon that is not written.
    place: Range<usize>,
}

/// Tokens go by their indices.
pub struct Tokens<'a> {
    list: Vec<Token<'a>>,
    /// For an opening bracket, the one that closes it. For any other token, itself.
    ends: Vec<usize>,
    /// In bytes.
    pub comments: Vec<Range<usize>>,
    /// Whether each bracket, comment and raw string is closed.
    pub is_balanced: bool,
}

fn is_word_letter(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Whether a token is an identifier.
pub fn is_name(token: &str) -> bool {
    let is_word = token.starts_with(|first: char| first.is_alphabetic() || first == '_');
    is_word && !KEYWORDS.contains(&token)
}

impl<'a> Tokens<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut tokens = Self { list: Vec::new(), ends: Vec::new(), comments: Vec::new(), is_balanced: true };
        let mut start = 0;
        while let Some(first) = text[start..].chars().next() {
            let rest = &text[start..];
            // What is never closed stays as it is, for the compiler to refuse.
            let Some(length) = token_length(rest, first) else {
                tokens.is_balanced = false;
                break;
            };
            let (token, place) = (&rest[..length], start..start + length);
            let is_comment = token.starts_with("//") || token.starts_with("/*");
            if is_comment {
                tokens.comments.push(place.clone());
            }
            if !is_comment && !first.is_whitespace() {
                tokens.list.push(Token { text: token, place });
            } else if token.contains('\n') {
                tokens.end_line(start);
            }
            start += length;
        }
        tokens.end_line(text.len());
        tokens.pair_brackets();
        tokens
    }

    fn end_line(&mut self, at: usize) {
        let Some(Token { text: last, .. }) = self.list.last() else { return };
        let is_literal = last.starts_with(|first: char| first.is_ascii_digit() || "\"'`".contains(first));
        let is_closing = matches!(*last, ")" | "]" | "}" | "++" | "--");
        if is_name(last) || is_literal || is_closing || LAST_KEYWORDS.contains(last) {
            self.list.push(Token { text: ";", place: at..at });
        }
    }

    fn pair_brackets(&mut self) {
        self.ends = (0..self.list.len()).collect();
        let mut open = Vec::new();
        for (index, token) in self.list.iter().enumerate() {
            match token.text {
                "(" | "[" | "{" => open.push(index),
                ")" | "]" | "}" => match open.pop() {
                    Some(opening) => self.ends[opening] = index,
                    None => self.is_balanced = false,
                },
                _ => {}
            }
        }
        self.is_balanced &= open.is_empty();
    }

    pub fn all(&self) -> Range<usize> {
        0..self.list.len()
    }

    /// Empty past the end.
    pub fn at(&self, index: usize) -> &'a str {
        self.list.get(index).map_or("", |token| token.text)
    }

    /// Empty for the first.
    pub fn before(&self, index: usize) -> &'a str {
        index.checked_sub(1).map_or("", |previous| self.at(previous))
    }

    /// False for a semicolon that a line's end stands for.
    pub fn is_written(&self, index: usize) -> bool {
        self.list.get(index).is_some_and(|token| !token.place.is_empty())
    }

    /// The bytes that some tokens take, of which there must be at least one.
    pub fn bytes(&self, tokens: Range<usize>) -> Range<usize> {
        self.list[tokens.start].place.start..self.list[tokens.end - 1].place.end
    }

    /// The token after this one, or after the bracket that closes it.
    pub fn after(&self, index: usize) -> usize {
        self.ends.get(index).unwrap_or(&index) + 1
    }

    /// What lies between an opening bracket and its partner.
    pub fn inside(&self, opening: usize) -> Range<usize> {
        opening + 1..(self.after(opening) - 1).max(opening + 1)
    }

    /// The parts between the separators that are in no brackets. None is empty.
    pub fn split(&self, tokens: Range<usize>, separator: &str) -> Vec<Range<usize>> {
        let mut parts = Vec::new();
        let mut start = tokens.start;
        let mut index = start;
        while index < tokens.end {
            if self.at(index) == separator {
                parts.push(start..index);
                start = index + 1;
            }
            index = self.after(index);
        }
        parts.push(start..tokens.end);
        parts.retain(|part| !part.is_empty());
        parts
    }

    /// Whether the token is the `a` of `a.b`, which may be a package.
    pub fn is_qualifier(&self, index: usize) -> bool {
        self.at(index + 1) == "." && self.before(index) != "." && is_name(self.at(index)) && is_name(self.at(index + 2))
    }

    /// The names of `a, b, c`.
    pub fn names_from(&self, start: usize) -> Vec<&'a str> {
        let mut names = Vec::new();
        let mut index = start;
        while is_name(self.at(index)) {
            names.push(self.at(index));
            if self.at(index + 1) != "," {
                break;
            }
            index += 2;
        }
        names
    }

    /// The `{` of the function that starts at a `func`. None if it has no body, or is only a type.
    pub fn function_body(&self, keyword: usize) -> Option<usize> {
        // The braces of `[]func(){f, g}` hold values.
        if self.before(keyword) == "]" {
            return None;
        }
        let mut index = keyword + 1;
        for _ in 0..LONGEST_SIGNATURE {
            match self.at(index) {
                "{" if !matches!(self.before(index), "struct" | "interface") => return Some(index),
                "" | ";" | "," | "=" | ":" | ")" | "]" | "}" => return None,
                _ => index = self.after(index),
            }
        }
        None
    }
}

/// Of the token, comment or white space that `text` starts with. None if that is never closed.
fn token_length(text: &str, first: char) -> Option<usize> {
    let until = |is_end: &dyn Fn(char) -> bool| Some(text.find(is_end).unwrap_or(text.len()));
    match first {
        '/' if text.starts_with("//") => until(&|letter| letter == '\n'),
        '/' if text.starts_with("/*") => Some(text[2..].find("*/")? + 4),
        '`' => Some(text[1..].find('`')? + 2),
        '"' | '\'' => Some(quoted_length(text, first)),
        '0'..='9' => until(&|letter| !is_word_letter(letter) && letter != '.'),
        _ if is_word_letter(first) => until(&|letter| !is_word_letter(letter)),
        _ if first.is_whitespace() => until(&|letter| !letter.is_whitespace()),
        _ => match LONG_OPERATORS.iter().find(|operator| text.starts_with(**operator)) {
            Some(operator) => Some(operator.len()),
            None => Some(first.len_utf8()),
        },
    }
}

/// A quote that is not closed spoils only its own line.
fn quoted_length(text: &str, quote: char) -> usize {
    let mut is_escaped = false;
    for (at, letter) in text.char_indices().skip(1) {
        if letter == '\n' {
            return at;
        }
        if letter == quote && !is_escaped {
            return at + 1;
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    text.len()
}
