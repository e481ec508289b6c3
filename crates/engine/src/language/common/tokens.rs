//! A rough reading of source text, good enough to tell what a file defines. It never fails.

pub struct Syntax {
    pub line_comment: &'static str,
    /// The start and end of each comment or string that may span lines.
    pub long_spans: &'static [(&'static str, &'static str)],
}

fn in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

pub fn is_word(token: &str) -> bool {
    token.starts_with(in_word)
}

/// Words and single marks, without comments and strings.
pub fn tokens<'a>(text: &'a str, syntax: &Syntax) -> Vec<&'a str> {
    let (mut found, mut rest) = (Vec::new(), text.trim_start());
    while let Some(first) = rest.chars().next() {
        let span = syntax.long_spans.iter().find(|(start, _)| rest.starts_with(start));
        let length = if let Some((start, end)) = span {
            start.len() + span_length(&rest[start.len()..], &[end])
        } else if rest.starts_with(syntax.line_comment) {
            rest.find('\n').unwrap_or(rest.len())
        } else if first == '"' || first == '\'' {
            // A stray quote, as in a regular expression, spoils only its own line.
            1 + span_length(&rest[1..], &[&rest[..1], "\n"])
        } else {
            // The quotes in 1'000'000 are part of the number.
            let continues = |letter| in_word(letter) || (letter == '\'' && first.is_ascii_digit());
            let length = rest.find(|letter| !continues(letter)).unwrap_or(rest.len()).max(first.len_utf8());
            found.push(&rest[..length]);
            length
        };
        rest = rest[length..].trim_start();
    }
    found
}

/// Up to and including the first of `ends` that no backslash escapes.
fn span_length(text: &str, ends: &[&str]) -> usize {
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        if let Some(end) = ends.iter().find(|end| text[at..].starts_with(**end)) {
            return at + end.len();
        }
        if letter == '\\' && ends != ["*/"] {
            letters.next();
        }
    }
    text.len()
}

/// Each word that follows one of `keywords`.
pub fn named_after<'a>(tokens: &[&'a str], keywords: &[&str]) -> Vec<&'a str> {
    tokens.windows(2).filter(|pair| keywords.contains(&pair[0]) && is_word(pair[1])).map(|pair| pair[1]).collect()
}

/// Each `name` of a `name(…) {`, in a language with braces.
pub fn functions_with_bodies<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    const STATEMENTS: [&str; 6] = ["if", "for", "while", "switch", "catch", "function"];
    let (mut found, mut callees) = (Vec::new(), Vec::new());
    for (at, token) in tokens.iter().enumerate() {
        match (*token, &tokens[at + 1..]) {
            ("(", _) => callees.push(tokens[at.saturating_sub(1)]),
            (")", ["{" | "const" | "noexcept" | "override" | "final", ..] | ["-", ">", ..]) => {
                found.extend(callees.pop().filter(|name| is_word(name) && !STATEMENTS.contains(name)));
            }
            (")", _) => _ = callees.pop(),
            _ => {}
        }
    }
    found
}
