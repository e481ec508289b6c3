//! Finds `impl` blocks and the headers of functions in Rust tokens. The bodies need not compile.

use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// No type nests deeper, and the limit bounds the recursion.
const DEEPEST_BRACKETS: usize = 10;

pub struct ImplBlock {
    pub type_name: String,
    pub functions: Vec<FnHeader>,
}

/// Its types are text without spaces, such as `&mutVec<i32>`.
pub struct FnHeader {
    pub name: String,
    pub is_public: bool,
    pub has_self: bool,
    pub params: Vec<FnParam>,
    /// Empty if none is written.
    pub return_type: String,
}

pub struct FnParam {
    pub name: String,
    pub rust_type: String,
}

/// A signature is often copied up to its opening brace, with or without the `impl` line, so two may be left open.
pub fn tokenise(source: &str) -> Option<Vec<TokenTree>> {
    for closing_braces in ["", "\n}", "\n}}"] {
        if let Ok(tokens) = format!("{source}{closing_braces}").parse::<TokenStream>() {
            return Some(tokens.into_iter().collect());
        }
    }
    None
}

pub fn impl_blocks(tokens: &[TokenTree]) -> Vec<ImplBlock> {
    let mut blocks = Vec::new();
    for window in tokens.windows(3) {
        if let [keyword, type_name, body] = window
            && is_word(keyword, "impl")
            && let Some(body) = tokens_within(body, Delimiter::Brace)
        {
            blocks.push(ImplBlock { type_name: type_name.to_string(), functions: fn_headers(&body) });
        }
    }
    blocks
}

pub fn fn_headers(tokens: &[TokenTree]) -> Vec<FnHeader> {
    let ends_item = |token: &TokenTree| is_punct(token, ';') || tokens_within(token, Delimiter::Brace).is_some();
    tokens.split(ends_item).filter_map(fn_header).collect()
}

/// None if the item is no function.
fn fn_header(item: &[TokenTree]) -> Option<FnHeader> {
    let keyword = item.iter().position(|token| is_word(token, "fn"))?;
    let [name, param_list, return_type @ ..] = &item[keyword + 1..] else { return None };
    let param_list = tokens_within(param_list, Delimiter::Parenthesis)?;

    let mut has_self = false;
    let mut params = Vec::new();
    for param in param_list.split(|token| is_punct(token, ',')) {
        if has_word(param, "self") {
            has_self = true;
        } else if !param.is_empty() {
            params.push(fn_param(param)?);
        }
    }
    Some(FnHeader {
        name: name.to_string(),
        is_public: has_word(item, "pub"),
        has_self,
        params,
        return_type: type_text(return_type, DEEPEST_BRACKETS).trim_start_matches("->").into(),
    })
}

fn fn_param(tokens: &[TokenTree]) -> Option<FnParam> {
    let colon = tokens.iter().position(|token| is_punct(token, ':'))?;
    // A `mut` may stand before the name.
    let name = tokens[..colon].last()?.to_string();
    Some(FnParam { name, rust_type: type_text(&tokens[colon + 1..], DEEPEST_BRACKETS) })
}

/// Only square brackets are opened, since no other group is part of a type that the judge knows.
fn type_text(tokens: &[TokenTree], levels_left: usize) -> String {
    let mut text = String::new();
    for token in tokens {
        if levels_left > 0
            && let Some(inner) = tokens_within(token, Delimiter::Bracket)
        {
            text += &format!("[{}]", type_text(&inner, levels_left - 1));
            continue;
        }
        match token {
            TokenTree::Group(group) if group.stream().is_empty() => text += "()",
            TokenTree::Group(_) => text += "(…)",
            _ => text += &token.to_string(),
        }
    }
    text
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn has_word(tokens: &[TokenTree], word: &str) -> bool {
    tokens.iter().any(|token| is_word(token, word))
}

fn is_punct(token: &TokenTree, symbol: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == symbol)
}

fn tokens_within(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group.stream().into_iter().collect()),
        _ => None,
    }
}
