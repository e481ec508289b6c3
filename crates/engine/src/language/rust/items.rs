//! Splits Rust source into items, by its tokens alone. That works on files that do not compile, and costs far less
//! than parsing.

use crate::language::common::named_after;
use judge_model::problem::name_key;
use proc_macro2::{Delimiter, Group, TokenStream, TokenTree, token_stream};
use std::iter::Peekable;
use std::ops::Range;

/// Modules nested deeper than this are left as they are.
const DEEPEST: usize = 8;

/// These items end at a semicolon, even if they have braces before it.
const ENDED_BY_SEMICOLON: [&str; 4] = ["use", "const", "static", "type"];

type Tokens = Peekable<token_stream::IntoIter>;

#[derive(Default)]
pub struct Item {
    /// Its bytes, with its attributes.
    pub range: Range<usize>,
    /// Without white space, as in `cfg(test)` or `!feature(test)`.
    pub attributes: Vec<String>,
    /// After attributes and visibility. An inner attribute is an item of its own, with no tokens.
    pub tokens: Vec<TokenTree>,
    /// The bytes of the `(super)` in `pub(super)`.
    pub restriction: Option<Range<usize>>,
    /// The items in the braces of a `mod` or an `impl`.
    pub children: Vec<Item>,
}

/// What comes between `impl` and its body.
pub struct ImplHeader<'a> {
    /// The trait's path with the `for` after it. Empty for an inherent `impl`.
    pub trait_tokens: &'a [TokenTree],
    pub type_name: String,
}

/// A token's text. Empty for a group in brackets.
pub fn word(token: &TokenTree) -> String {
    match token {
        TokenTree::Group(_) => String::new(),
        _ => token.to_string(),
    }
}

fn as_group(token: &TokenTree, delimiter: Delimiter) -> Option<&Group> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group),
        _ => None,
    }
}

/// Every token at every depth, without the brackets. It does not recurse, because brackets can nest without limit.
pub fn flattened(tokens: &[TokenTree]) -> Vec<TokenTree> {
    let mut flat = Vec::new();
    let mut stack: Vec<TokenTree> = tokens.iter().rev().cloned().collect();
    while let Some(token) = stack.pop() {
        match token {
            TokenTree::Group(group) => stack.extend(tokens_in(&group).into_iter().rev()),
            _ => flat.push(token),
        }
    }
    flat
}

fn tokens_in(group: &Group) -> Vec<TokenTree> {
    group.stream().into_iter().collect()
}

/// The identifiers and keywords at every depth.
pub fn identifiers(tokens: &[TokenTree]) -> Vec<String> {
    flattened(tokens).iter().filter(|token| matches!(token, TokenTree::Ident(_))).map(word).collect()
}

impl Item {
    /// The word at `index`, not counting qualifiers such as the `const` of `const fn`.
    pub fn word(&self, index: usize) -> String {
        let qualifiers = self.tokens.iter().take(4).position(|token| word(token) == "fn").unwrap_or(0);
        self.tokens.get(qualifiers + index).map(word).unwrap_or_default()
    }

    pub fn keyword(&self) -> String {
        self.word(0)
    }

    pub fn name(&self) -> String {
        self.word(1)
    }

    pub fn is(&self, keyword: &str) -> bool {
        self.keyword() == keyword
    }

    pub fn body(&self) -> Option<&Group> {
        as_group(self.tokens.last()?, Delimiter::Brace)
    }

    pub fn only_for_tests(&self) -> bool {
        self.attributes.iter().any(|attribute| attribute == "cfg(test)" || attribute == "test")
    }

    /// None unless it is an `impl` with a body.
    pub fn impl_header(&self) -> Option<ImplHeader<'_>> {
        if !self.is("impl") || self.body().is_none() {
            return None;
        }
        let header = &self.tokens[1..self.tokens.len() - 1];
        let type_start = match header.iter().position(|token| word(token) == "for") {
            Some(at) => at + 1,
            None => 0,
        };
        let (trait_tokens, type_tokens) = header.split_at(type_start);
        Some(ImplHeader { trait_tokens, type_name: type_name(type_tokens) })
    }
}

/// The last word of a type's path, as `Solution` in `&super::Solution<T>`.
fn type_name(tokens: &[TokenTree]) -> String {
    let path = tokens.iter().skip_while(|token| matches!(token, TokenTree::Punct(_)));
    let words = path.map(word).take_while(|word| word != "<" && word != "where");
    words.last().unwrap_or_default()
}

/// None if the text has an unclosed bracket, string or comment.
pub fn read(text: &str) -> Option<Vec<Item>> {
    // The lexer remembers every file that a thread has read, until it is told to forget.
    proc_macro2::extra::invalidate_current_thread_spans();
    let stream = text.parse().ok()?;
    Some(split(stream, 0))
}

fn split(stream: TokenStream, depth: usize) -> Vec<Item> {
    let mut tokens = stream.into_iter().peekable();
    let mut items = Vec::new();
    while let Some(mut item) = take_item(&mut tokens) {
        let has_children = item.is("mod") || item.is("impl");
        if has_children
            && depth < DEEPEST
            && let Some(body) = item.body()
        {
            item.children = split(body.stream(), depth + 1);
        }
        items.push(item);
    }
    items
}

fn take_item(tokens: &mut Tokens) -> Option<Item> {
    let mut item = Item { range: tokens.peek()?.span().byte_range(), ..Item::default() };

    while take_word(tokens, "#") {
        let is_inner = take_word(tokens, "!");
        if let Some(TokenTree::Group(brackets)) = tokens.next() {
            item.attributes.push(attribute_text(&brackets, is_inner));
            item.range.end = brackets.span().byte_range().end;
        }
        if is_inner {
            return Some(item);
        }
    }

    if take_word(tokens, "pub") {
        let restriction = tokens.next_if(|token| as_group(token, Delimiter::Parenthesis).is_some());
        item.restriction = restriction.map(|token| token.span().byte_range());
    }

    for token in tokens {
        let is_braces = as_group(&token, Delimiter::Brace).is_some();
        let is_last = word(&token) == ";" || (is_braces && !ENDED_BY_SEMICOLON.contains(&item.keyword().as_str()));
        item.range.end = token.span().byte_range().end;
        item.tokens.push(token);
        if is_last {
            break;
        }
    }
    Some(item)
}

/// Takes the next token if it is `wanted`.
fn take_word(tokens: &mut Tokens, wanted: &str) -> bool {
    tokens.next_if(|token| word(token) == wanted).is_some()
}

fn attribute_text(brackets: &Group, is_inner: bool) -> String {
    let words: Vec<String> = flattened(&tokens_in(brackets)).iter().map(word).collect();
    let mark = if is_inner { "!" } else { "" };
    match words.as_slice() {
        [] => mark.into(),
        [name] => format!("{mark}{name}"),
        [name, arguments @ ..] => format!("{mark}{name}({})", arguments.concat()),
    }
}

/// The file's functions and structs, each through `name_key`.
pub fn definitions(text: &str) -> Vec<String> {
    // An unfinished file must still be matched to its problem, so that its compile error is shown.
    let Some(items) = read(text) else { return definitions_by_words(text) };
    let mut names = Vec::new();
    collect_definitions(&items, &mut names);
    names
}

fn collect_definitions(items: &[Item], names: &mut Vec<String>) {
    for item in items.iter().filter(|item| !item.only_for_tests()) {
        if item.is("fn") || item.is("struct") {
            names.push(name_key(item.name().trim_start_matches("r#")));
        }
        collect_definitions(&item.children, names);
    }
}

fn definitions_by_words(text: &str) -> Vec<String> {
    let is_separator = |letter: char| !letter.is_alphanumeric() && letter != '_';
    let words: Vec<&str> = text.split(is_separator).filter(|word| !word.is_empty()).collect();
    named_after(&words, &["fn", "struct"]).into_iter().map(name_key).collect()
}
