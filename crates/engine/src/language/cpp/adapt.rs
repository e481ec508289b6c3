//! Fits a file from someone's repository to the judge, without moving any line.

use crate::language::common::is_word;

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
