//! Fits a file from someone's repository to the judge, without moving any line.

use super::SYNTAX;
use crate::language::common::{is_word, tokens};
use std::ops::Range;

/// What `without_deducing_this` puts before a lambda.
pub const RECURSIVE: &str = "judge_runtime::Recursive<>{} + ";
/// Each lambda costs a reading of the rest of the file, and no real solution has nearly so many.
const MOST_EDITS: usize = 200;

pub struct Adapted<'a> {
    pub text: String,
    /// The names of the includes that were removed.
    pub left_out: Vec<&'a str>,
}

struct Include<'a> {
    name: &'a str,
    /// In quotes, and not in angle brackets.
    is_quoted: bool,
}

/// Removes the includes of the file's neighbours. The precompiled header has the standard ones.
pub fn without_local_includes(text: &str) -> Adapted<'_> {
    let mut adapted = Adapted { text: String::new(), left_out: Vec::new() };
    for line in text.split('\n') {
        match removable_include(line) {
            // Only GCC's library has this one.
            Some(include) if include.name == "bits/stdc++.h" => {}
            Some(include) if include.is_quoted && !include.name.starts_with('/') => adapted.left_out.push(include.name),
            _ => adapted.text += line,
        }
        adapted.text += "\n";
    }
    adapted
}

fn removable_include(line: &str) -> Option<Include<'_>> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let operand = directive.strip_prefix("include")?.trim_start();
    let (name, after) = operand.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
    // Without this line, the rest of the comment would be code.
    let opens_comment = after.contains("/*") && !after.contains("*/");
    if opens_comment {
        return None;
    }
    Some(Include { name, is_quoted: operand.starts_with('"') })
}

/// Rewrites each `[&](this auto&& self, …)`, which LeetCode has and g++ before 14 has not. None if there is none.
pub fn without_deducing_this(text: &str) -> Option<String> {
    // The bytes to replace, and what with.
    let mut edits: Vec<(Range<usize>, String)> = Vec::new();
    for (at, keyword) in text.match_indices("this ") {
        let after = text[at + keyword.len()..].trim_start();
        if !after.starts_with("auto") && !after.starts_with("const auto") {
            continue;
        }
        let Some(start) = lambda_start(&text[..at]) else { continue };
        edits.push((start..start, RECURSIVE.into()));
        edits.push((at..at + keyword.len(), String::new()));
        if edits.len() < MOST_EDITS {
            edits.extend(direct_calls(text, after));
        }
    }
    if edits.is_empty() {
        return None;
    }
    edits.sort_by_key(|(range, _)| range.start);
    let mut rewritten = String::new();
    let mut copied_to = 0;
    for (range, replacement) in edits {
        if range.start >= copied_to {
            rewritten += &text[copied_to..range.start];
            rewritten += &replacement;
            copied_to = range.end;
        }
    }
    Some(rewritten + &text[copied_to..])
}

/// A lambda with no return type cannot call itself through `Recursive`, whose own type would wait for the lambda's.
/// So in its body, `self(…)` becomes `self.lambda(self, …)`. `lambda` is the part of `text` from its first parameter on.
fn direct_calls(text: &str, lambda: &str) -> Vec<(Range<usize>, String)> {
    let tokens = tokens(lambda, &SYNTAX);
    let name_end = tokens.iter().position(|token| matches!(*token, "," | ")"));
    let body_start = tokens.windows(2).position(|pair| pair[1] == "{" || pair == ["-", ">"]).map(|at| at + 1);
    let (Some(name_end @ 1..), Some(body_start)) = (name_end, body_start) else { return Vec::new() };
    let name = tokens[name_end - 1];
    let offset_of = |token: &str| token.as_ptr() as usize - text.as_ptr() as usize;

    let mut edits = Vec::new();
    let mut depth = 0;
    for at in body_start..tokens.len() {
        match tokens[at..] {
            ["{", ..] => depth += 1,
            ["}", ..] => depth -= 1,
            [called, bracket @ "(", ..] if called == name && !matches!(tokens[at - 1], "." | ":") => {
                let start = offset_of(bracket);
                let comma = if text[start + 1..].trim_start().starts_with(')') { "" } else { ", " };
                edits.push((start..start + 1, format!(".lambda({name}{comma}")));
            }
            _ => {}
        }
        // A lambda that has a return type ends the search at once, at its arrow.
        if depth == 0 {
            break;
        }
    }
    edits
}

/// Where the `[` is, if `text` ends with `[…](`.
fn lambda_start(text: &str) -> Option<usize> {
    let before_parameters = text.trim_end().strip_suffix('(')?;
    let captures = before_parameters.trim_end().strip_suffix(']')?;
    captures.rfind('[')
}

/// Whether the file has a body for the class `name` outside any other class or function.
pub fn defines_class(tokens: &[&str], name: &str) -> bool {
    let starts_class =
        |rest: &[&str]| matches!(rest, ["class" | "struct", found, "{" | ":" | "final", ..] if *found == name);
    namespaces_around(tokens, &starts_class).is_some()
}

/// The namespace that holds the class or function `name`, as in `a::b`. Empty for the global one.
pub fn namespace_of(tokens: &[&str], name: &str) -> String {
    let starts_definition = |rest: &[&str]| matches!(rest, [found, "{" | ":" | "final" | "(", ..] if *found == name);
    let mut names = namespaces_around(tokens, &starts_definition).unwrap_or_default();
    names.retain(|token| is_word(token));
    names.join("::")
}

/// Finds the first place, outside any class or function, whose tokens are `wanted`. Gives the tokens that name the
/// namespaces around it.
fn namespaces_around<'a>(tokens: &[&'a str], wanted: &dyn Fn(&[&str]) -> bool) -> Option<Vec<&'a str>> {
    let mut namespaces: Vec<&[&str]> = Vec::new();
    // How many braces are open that are no namespace's.
    let mut other_braces = 0;
    // Where a namespace's name starts, from the keyword until its `{`.
    let mut name_start = None;
    for (at, &token) in tokens.iter().enumerate() {
        match token {
            "namespace" => name_start = Some(at + 1),
            // It was `using namespace`, or an alias.
            ";" => name_start = None,
            "{" => match name_start.take() {
                Some(start) => namespaces.push(&tokens[start..at]),
                None => other_braces += 1,
            },
            "}" if other_braces > 0 => other_braces -= 1,
            "}" => {
                namespaces.pop();
            }
            _ => {
                let is_outermost = other_braces == 0 && name_start.is_none();
                if is_outermost && wanted(&tokens[at..]) {
                    return Some(namespaces.concat());
                }
            }
        }
    }
    None
}
