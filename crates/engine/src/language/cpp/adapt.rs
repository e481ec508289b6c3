//! Fits a file from someone's repository to the judge, without moving any line.

use crate::language::common::is_word;

/// The text without the includes of its neighbours, and their names. The precompiled header has the standard ones.
pub fn without_local_includes(text: &str) -> (String, Vec<&str>) {
    let mut left_out = Vec::new();
    let keep = |line| match included(line) {
        // Only GCC's library has this one.
        Some((_, "bits/stdc++.h")) => "",
        Some(('"', name)) if !name.starts_with('/') => {
            left_out.push(name);
            ""
        }
        _ => line,
    };
    (Vec::from_iter(text.split('\n').map(keep)).join("\n") + "\n", left_out)
}

/// The opening mark and the name of an include.
fn included(line: &str) -> Option<(char, &str)> {
    let rest = line.trim_start().strip_prefix('#')?.trim_start().strip_prefix("include")?.trim_start();
    let (name, after) = rest.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
    // A comment that opens here must still be opened.
    (!after.contains("/*") || after.contains("*/")).then_some((rest.chars().next()?, name))
}

/// What `without_deducing_this` puts before a lambda.
pub const RECURSIVE: &str = "judge_runtime::Recursive<>{} + ";

/// Rewrites each `[&](this auto&& self, …)`, which LeetCode has and g++ before 14 has not. None if there is none.
pub fn without_deducing_this(text: &str) -> Option<String> {
    let (mut rewritten, mut copied) = (String::new(), 0);
    for (at, word) in text.match_indices("this ") {
        let captures = text[copied..at].trim_end().strip_suffix('(').map(str::trim_end).filter(|it| it.ends_with(']'));
        let Some(start) = captures.and_then(|before| before.rfind('[')).map(|start| copied + start) else { continue };
        if ["auto", "const auto"].iter().any(|kind| text[at + word.len()..].trim_start().starts_with(kind)) {
            rewritten.extend([&text[copied..start], RECURSIVE, &text[start..at]]);
            copied = at + word.len();
        }
    }
    (copied > 0).then(|| rewritten + &text[copied..])
}

/// Whether the file has a body for the class `name` outside any other class or function.
pub fn defines_class(tokens: &[&str], name: &str) -> bool {
    namespaces_around(
        tokens,
        |rest| matches!(rest, ["class" | "struct", found, "{" | ":" | "final", ..] if *found == name),
    )
    .is_some()
}

/// The namespace that holds the class or function `name`, as in `a::b`. Empty for the global one.
pub fn namespace_of(tokens: &[&str], name: &str) -> String {
    let found =
        namespaces_around(tokens, |rest| matches!(rest, [found, "{" | ":" | "final" | "(", ..] if *found == name));
    Vec::from_iter(found.into_iter().flatten().filter(|token| is_word(token))).join("::")
}

/// The names of the namespaces around the first place that is `wanted` and inside nothing else.
fn namespaces_around<'a>(tokens: &[&'a str], wanted: impl Fn(&[&str]) -> bool) -> Option<Vec<&'a str>> {
    let (mut namespaces, mut other_braces, mut opening) = (Vec::new(), 0usize, None);
    for (at, token) in tokens.iter().enumerate() {
        match *token {
            "namespace" => opening = Some(at + 1),
            ";" => opening = None,
            "{" => match opening.take() {
                Some(start) => namespaces.push(&tokens[start..at]),
                None => other_braces += 1,
            },
            "}" if other_braces > 0 => other_braces -= 1,
            "}" => _ = namespaces.pop(),
            _ if other_braces == 0 && opening.is_none() && wanted(&tokens[at..]) => return Some(namespaces.concat()),
            _ => {}
        }
    }
    None
}
