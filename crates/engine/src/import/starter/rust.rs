//! Finds the function or the design class in Rust tokens. The bodies need not compile.

use super::header::{Entry, Header, HeaderParam};
use anyhow::{Result, bail, ensure};
use judge_model::support::text::shortened;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// No type nests deeper, and the limit bounds the recursion.
const DEEPEST_BRACKETS: usize = 10;

struct ImplBlock {
    type_name: String,
    functions: Vec<FnHeader>,
}

struct FnHeader {
    /// Its types have no spaces at all, as in `&mutVec<i32>`.
    header: Header,
    has_self: bool,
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

/// None if there is no function and no `impl` block, as in any other language.
pub fn entry(tokens: &[TokenTree]) -> Result<Option<Entry>> {
    let mut blocks = impl_blocks(tokens);
    blocks.retain(|block| block.type_name != "ListNode" && block.type_name != "TreeNode");

    let solution = blocks.iter().position(|block| block.type_name == "Solution");
    let block = match solution {
        Some(index) => Some(blocks.swap_remove(index)),
        None => blocks.pop(),
    };
    match block {
        Some(block) if is_design_class(&block) => class_entry(block).map(Some),
        Some(block) => function_entry(block.functions),
        None => function_entry(fn_headers(tokens)),
    }
}

/// A few design classes are called `Solution` too.
fn is_design_class(block: &ImplBlock) -> bool {
    block.type_name != "Solution" || block.functions.iter().any(|function| function.header.name == "new")
}

fn function_entry(functions: Vec<FnHeader>) -> Result<Option<Entry>> {
    let is_one_of_several = functions.len() > 1;
    let first_public = functions.iter().position(|function| function.header.is_public);
    let Some(FnHeader { header, has_self }) = functions.into_iter().nth(first_public.unwrap_or(0)) else {
        return Ok(None);
    };
    if has_self {
        bail!("`{}` takes self; paste the whole `impl` block, with its `new`", shortened(&header.name, 60));
    }
    Ok(Some(Entry::Function { header, is_one_of_several }))
}

fn class_entry(block: ImplBlock) -> Result<Entry> {
    let shown_name = shortened(&block.type_name, 60);
    let Some(new) = block.functions.iter().find(|function| function.header.name == "new") else {
        bail!("`{shown_name}` has no `fn new`; paste its whole `impl` block");
    };
    let constructor = new.header.params.clone();
    let mut methods = Vec::new();
    for function in block.functions {
        if function.has_self {
            methods.push(function.header);
        }
    }
    ensure!(!methods.is_empty(), "`{shown_name}` has no method that takes self; paste its whole `impl` block");
    Ok(Entry::Class { name: block.type_name, constructor, methods })
}

fn impl_blocks(tokens: &[TokenTree]) -> Vec<ImplBlock> {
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

fn fn_headers(tokens: &[TokenTree]) -> Vec<FnHeader> {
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
    let header = Header {
        name: name.to_string(),
        is_public: has_word(item, "pub"),
        params,
        return_type: type_text(return_type, DEEPEST_BRACKETS).trim_start_matches("->").into(),
        ..Header::default()
    };
    Some(FnHeader { header, has_self })
}

fn fn_param(tokens: &[TokenTree]) -> Option<HeaderParam> {
    let colon = tokens.iter().position(|token| is_punct(token, ':'))?;
    // A `mut` may stand before the name.
    let name = tokens[..colon].last()?.to_string();
    Some(HeaderParam { name, written_type: type_text(&tokens[colon + 1..], DEEPEST_BRACKETS) })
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
