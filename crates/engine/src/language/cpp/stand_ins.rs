//! Blanks out a file's own versions of what only the judge can supply: the oracle and `NestedInteger`. People keep such
//! stand-ins so that a file compiles at home. No line moves.

use super::{RESERVED, SYNTAX};
use crate::language::common::blanked;
use crate::language::common::{is_word, tokens};
use judge_model::driver::plan::{CallPlan, OracleStyle};
use std::ops::Range;

/// The text as it is, if the plan has nothing of the kind or the file does not define it.
pub fn without_stand_ins(text: &str, plan: &CallPlan) -> String {
    if plan.oracle.is_none() && !plan.has_nested_integers {
        return text.into();
    }
    let code = blanked(text, &directives(text));
    let tokens = tokens(&code, &SYNTAX);
    // Each token is a slice of the code, so its address tells its place.
    let start_of = |token: &str| token.as_ptr() as usize - code.as_ptr() as usize;
    let bytes_of = |item: &[&str]| start_of(item[0])..start_of(item[item.len() - 1]) + item[item.len() - 1].len();

    let items = outermost_items(&tokens);
    let mut removed: Vec<_> = items.iter().filter(|item| is_stand_in(item, plan)).map(|item| bytes_of(item)).collect();
    if removed.is_empty() {
        return text.into();
    }
    // The file's own program may need more of a stand-in than the judge's version has.
    removed.extend(items.iter().filter(|item| parameter_count(item, "main").is_some()).map(|item| bytes_of(item)));
    let mut kept = blanked(text, &removed);
    for directive in directives(text) {
        kept.replace_range(directive.clone(), &text[directive]);
    }
    kept
}

/// The bytes of each line that is the preprocessor's.
pub fn directives(text: &str) -> Vec<Range<usize>> {
    let mut ranges = Vec::new();
    let mut start = 0;
    let mut is_continued = false;
    for line in text.split_inclusive('\n') {
        if is_continued || line.trim_start().starts_with('#') {
            ranges.push(start..start + line.len());
            is_continued = line.trim_end().ends_with('\\');
        }
        start += line.len();
    }
    ranges
}

/// The tokens of each declaration that is inside no class or function. None is empty.
fn outermost_items<'a>(tokens: &'a [&'a str]) -> Vec<&'a [&'a str]> {
    let mut items = Vec::new();
    let mut start = 0;
    let mut depth = 0;
    for (at, &token) in tokens.iter().enumerate() {
        let opens_namespace = token == "{" && depth == 0 && tokens[start..at].contains(&"namespace");
        if opens_namespace || (token == "}" && depth == 0) {
            start = at + 1;
            continue;
        }
        depth += usize::from(token == "{");
        depth -= usize::from(token == "}");
        // More follows the braces of a class, and those of an initialiser such as `: size{0}, items{} {}`.
        let closes_body = token == "}" && !matches!(tokens.get(at + 1), Some(&(";" | "," | "{")));
        if depth == 0 && (token == ";" || closes_body) {
            items.push(&tokens[start..=at]);
            start = at + 1;
        }
    }
    items
}

fn is_stand_in(item: &[&str], plan: &CallPlan) -> bool {
    if plan.has_nested_integers && is_part_of_class(item, "NestedInteger") {
        return true;
    }
    let Some(oracle) = &plan.oracle else { return false };
    let mut methods = oracle.methods.iter();
    let is_function =
        methods.any(|method| parameter_count(item, &RESERVED.identifier(&method.name)) == Some(method.arguments.len()));
    is_part_of_class(item, &oracle.name) || (is_function && oracle.style != OracleStyle::Object)
}

/// What comes before an item's parameters, body or value.
fn heading<'a>(item: &'a [&'a str]) -> &'a [&'a str] {
    let end = item.iter().position(|token| matches!(*token, "(" | "{" | "=" | ";")).unwrap_or(item.len());
    &item[..end]
}

/// Whether it declares the class, or defines a member of it.
fn is_part_of_class(item: &[&str], class: &str) -> bool {
    match heading(item) {
        ["class" | "struct", name, ..] | [.., name, ":", ":", _] | [.., name, ":", ":", "~", _] => *name == class,
        _ => false,
    }
}

/// None unless the item declares or defines the function `name`.
fn parameter_count(item: &[&str], name: &str) -> Option<usize> {
    let heading = heading(item);
    let [.., type_end, last] = heading else { return None };
    if *last != name || !(is_word(type_end) || *type_end == ">") || item.get(heading.len()) != Some(&"(") {
        return None;
    }
    let parameters: Vec<&str> = item[heading.len() + 1..].iter().copied().take_while(|token| *token != ")").collect();
    if matches!(parameters[..], [] | ["void"]) {
        return Some(0);
    }
    Some(parameters.split(|token| *token == ",").count())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_item_ends_after_its_initialisers_and_its_semicolon() {
        let tokens = tokens("namespace a { A::A() : b{1}, c{} {} struct D { int e; }; } int f();", &SYNTAX);
        let items: Vec<String> = outermost_items(&tokens).iter().map(|item| item.concat()).collect();
        assert_eq!(items, ["A::A():b{1},c{}{}", "structD{inte;};", "intf();"]);
    }
}
