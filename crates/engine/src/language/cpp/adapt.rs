//! Finds where a file from someone's repository defines its classes, so that the judge's code can fit around them.

use crate::language::common::is_word;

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
