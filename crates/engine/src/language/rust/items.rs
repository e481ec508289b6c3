//! Splits Rust source into items, by its tokens alone. That works on files that
//! do not compile, and costs far less than parsing.

use judge_model::problem::name_key;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use std::ops::Range;

/// Modules nested deeper than this are left as they are.
const DEEPEST: usize = 8;

pub struct Item {
    /// Its bytes, with its attributes.
    pub range: Range<usize>,
    /// Without white space, as in `cfg(test)` or `!feature(test)`.
    pub attributes: Vec<String>,
    /// After attributes and visibility.
    pub tokens: Vec<TokenTree>,
    /// The `(super)` of `pub(super)`.
    pub restriction: Option<Range<usize>>,
    /// The items in the braces of a `mod` or an `impl`.
    pub inside: Vec<Item>,
}

pub fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => String::new(),
        _ => token.to_string(),
    }
}

fn group(token: &TokenTree, delimiter: Delimiter) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// Every token at every depth, without the brackets.
pub fn flattened(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let (mut flat, mut waiting) = (Vec::new(), Vec::from_iter(tokens.iter().rev().cloned()));
    while let Some(token) = waiting.pop() {
        match token {
            TokenTree::Group(group) => waiting.extend(Vec::from_iter(group.stream()).into_iter().rev()),
            _ => flat.push(token),
        }
    }
    flat
}

impl Item {
    /// The word at `index`, not counting qualifiers such as the `const` of `const fn`.
    pub fn word(&self, index: usize) -> String {
        let function = self.tokens.iter().take(4).position(|token| word(token) == "fn");
        self.tokens.get(function.unwrap_or(0) + index).map(word).unwrap_or_default()
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.word(0) == keyword
    }

    pub fn body(&self) -> Option<&Group> {
        group(self.tokens.last()?, Delimiter::Brace)
    }

    pub fn only_for_tests(&self) -> bool {
        self.attributes.iter().any(|attribute| attribute == "cfg(test)" || attribute == "test")
    }
}

/// None if the text has an unclosed bracket, string or comment.
pub fn read(text: &str) -> Option<Vec<Item>> {
    // The lexer remembers every file that a thread has read, until it is told to forget.
    proc_macro2::extra::invalidate_current_thread_spans();
    Some(split(text.parse().ok()?, 0))
}

fn split(stream: TokenStream, depth: usize) -> Vec<Item> {
    let mut tokens = stream.into_iter().peekable();
    let mut items = Vec::new();
    while let Some(first) = tokens.peek() {
        let mut item = Item {
            range: first.span().byte_range(),
            attributes: Vec::new(),
            tokens: Vec::new(),
            restriction: None,
            inside: Vec::new(),
        };
        let mut inner = false;
        while !inner && tokens.next_if(|token| word(token) == "#").is_some() {
            inner = tokens.next_if(|token| word(token) == "!").is_some();
            if let Some(TokenTree::Group(brackets)) = tokens.next() {
                let words = flattened(&Vec::from_iter(brackets.stream())).iter().map(word).collect::<Vec<_>>();
                let (name, rest) = words.split_first().map_or(("", &[][..]), |(name, rest)| (name, rest));
                let arguments = if rest.is_empty() { String::new() } else { format!("({})", rest.concat()) };
                item.attributes.push(format!("{}{name}{arguments}", if inner { "!" } else { "" }));
                item.range.end = brackets.span().byte_range().end;
            }
        }
        if !inner && tokens.next_if(|token| word(token) == "pub").is_some() {
            let restriction = tokens.next_if(|token| group(token, Delimiter::Parenthesis).is_some());
            item.restriction = restriction.map(|token| token.span().byte_range());
        }
        while let Some(token) = tokens.next_if(|_| !inner) {
            item.range.end = token.span().byte_range().end;
            let ends = word(&token) == ";"
                || (group(&token, Delimiter::Brace).is_some()
                    && !["use", "const", "static", "type"].contains(&item.word(0).as_str()));
            item.tokens.push(token);
            if ends {
                break;
            }
        }
        if let Some(body) = item.body().filter(|_| depth < DEEPEST && (item.is("mod") || item.is("impl"))) {
            item.inside = split(body.stream(), depth + 1);
        }
        items.push(item);
    }
    items
}

pub fn definitions(text: &str) -> Vec<String> {
    fn collect(items: &[Item], names: &mut Vec<String>) {
        for item in items.iter().filter(|item| !item.only_for_tests()) {
            if item.is("fn") || item.is("struct") {
                names.push(name_key(item.word(1).trim_start_matches("r#")));
            }
            collect(&item.inside, names);
        }
    }
    let mut names = Vec::new();
    match read(text) {
        Some(items) => collect(&items, &mut names),
        // An unfinished file still deserves its problem, and so its compile error.
        None => {
            let words: Vec<&str> = text
                .split(|letter: char| !letter.is_alphanumeric() && letter != '_')
                .filter(|word| !word.is_empty())
                .collect();
            names.extend(
                words.windows(2).filter(|pair| ["fn", "struct"].contains(&pair[0])).map(|pair| name_key(pair[1])),
            );
        }
    }
    names
}
