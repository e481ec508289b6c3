//! Rewrites each `[&](this auto&& self, …)`, which LeetCode has and g++ before 14 has not. No line moves.
//!
//! The lambda becomes `(Recursive<>{} + [&](auto&& self, …) { … })`, and `runtime/call.hpp` passes it itself.

use super::SYNTAX;
use crate::language::common::closing;
use crate::language::common::tokens;
use std::ops::Range;

/// Each lambda costs a reading of its own text, and no real solution has nearly so many.
const MOST_LAMBDAS: usize = 100;

/// The bytes to replace, and what with.
type Edit = (Range<usize>, String);

/// None if the text has no such lambda.
pub fn without_deducing_this(text: &str) -> Option<String> {
    let tokens = tokens(text, &SYNTAX);
    let is_start =
        |at: &usize| matches!(tokens[*at..], ["]", "(", "this", "auto", ..] | ["]", "(", "this", "const", "auto", ..]);
    let lambdas = (0..tokens.len()).filter(is_start).take(MOST_LAMBDAS);
    let mut edits: Vec<Edit> = lambdas.filter_map(|at| edits_of_lambda(text, &tokens, at)).flatten().collect();
    if edits.is_empty() {
        return None;
    }
    edits.sort_by_key(|(range, _)| (range.start, range.end));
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

/// `captures_end` is the index of the lambda's `]`. None if the lambda is never closed.
fn edits_of_lambda(text: &str, tokens: &[&str], captures_end: usize) -> Option<Vec<Edit>> {
    // Each token is a slice of the text, so its address tells its place.
    let start_of = |index: usize| tokens[index].as_ptr() as usize - text.as_ptr() as usize;
    let bytes_of = |index: usize| start_of(index)..start_of(index) + tokens[index].len();
    let find_from = |start: usize, wanted: &[&str]| (start..tokens.len()).find(|&at| wanted.contains(&tokens[at]));

    let start = start_of(tokens[..captures_end].iter().rposition(|token| *token == "[")?);
    let parameters_end = closing(tokens, captures_end + 1)?;
    let body_start = find_from(parameters_end, &["{"])?;
    let body_end = closing(tokens, body_start)?;
    let mut edits = vec![
        (start..start, "(judge_runtime::Recursive<>{} + ".into()),
        (bytes_of(captures_end + 2), String::new()),
        (bytes_of(body_end), "})".into()),
    ];
    let has_return_type = tokens[parameters_end..body_start].contains(&">");
    if has_return_type {
        return Some(edits);
    }
    // The type of a call through `Recursive` would wait for the lambda's own, so `self(…)` becomes a direct call.
    let name = tokens[find_from(captures_end, &[",", ")"])? - 1];
    for at in body_start + 1..body_end {
        if tokens[at..].starts_with(&[name, "("]) && !matches!(tokens[at - 1], "." | ":") {
            let has_arguments = !text[bytes_of(at + 1).end..].trim_start().starts_with(')');
            edits.push((bytes_of(at + 1), format!(".lambda({name}{}", if has_arguments { ", " } else { "" })));
        }
    }
    Some(edits)
}

#[cfg(test)]
mod tests {
    use super::without_deducing_this;

    #[test]
    fn a_lambda_stays_one_expression_and_calls_itself_directly_only_if_it_must() {
        let typed =
            without_deducing_this("[&](this auto&& f, int n) -> int { return f(n); }(3); // [](this auto x) {}");
        let wanted =
            "(judge_runtime::Recursive<>{} + [&]( auto&& f, int n) -> int { return f(n); })(3); // [](this auto x) {}";
        assert_eq!(typed.unwrap(), wanted);
        let untyped = without_deducing_this("[](this auto f) { x.f(); f(); f(\"a\"); }").unwrap();
        assert!(untyped.ends_with("{ x.f(); f.lambda(f); f.lambda(f, \"a\"); })"), "{untyped}");
        assert_eq!(without_deducing_this("[](this auto f) { never closed"), None);
    }
}
