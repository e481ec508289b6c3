//! A rough reading of what a TypeScript file declares, and where. Tokens are slices of the file's text.

use crate::language::common::closing;
use crate::language::common::is_word;
use crate::language::javascript::assigns_function;

const DECLARING_KEYWORDS: [&str; 6] = ["function", "class", "const", "let", "var", "interface"];
/// The marks that may come just before a method's name. So may a word, such as `public`.
const BEFORE_A_METHOD: [&str; 6] = ["{", "}", ";", ")", "]", ">"];
/// An annotation with more tokens than this is not followed to its end.
const LONGEST_TYPE: usize = 100;

/// A declaration that is in no block but that of a namespace.
pub struct Declaration<'a> {
    pub keyword: &'a str,
    pub name: &'a str,
    /// The index of its keyword among the tokens.
    pub at: usize,
    /// Those that hold it, the outermost first.
    pub namespaces: Vec<Namespace>,
}

#[derive(Clone)]
pub struct Namespace {
    /// It may be dotted.
    pub name: String,
    /// The index of its keyword among the tokens.
    pub at: usize,
}

pub fn declarations<'a>(tokens: &[&'a str]) -> Vec<Declaration<'a>> {
    let mut found = Vec::new();
    let mut namespaces: Vec<Namespace> = Vec::new();
    let mut at = 0;
    while at < tokens.len() {
        if let Some((name, length)) = namespace_opening(&tokens[at..]) {
            namespaces.push(Namespace { name, at });
            at += length;
            continue;
        }
        match tokens[at..] {
            ["{" | "(", ..] => at = closing(tokens, at).unwrap_or(tokens.len() - 1),
            ["}", ..] => _ = namespaces.pop(),
            [keyword, name, ..] if DECLARING_KEYWORDS.contains(&keyword) && is_word(name) => {
                found.push(Declaration { keyword, name, at, namespaces: namespaces.clone() });
            }
            _ => {}
        }
        at += 1;
    }
    found
}

/// The name and the number of tokens, if they start with `namespace A.B {`.
fn namespace_opening(tokens: &[&str]) -> Option<(String, usize)> {
    let ["namespace" | "module", first, rest @ ..] = tokens else { return None };
    if !is_word(first) {
        return None;
    }
    let mut name = first.to_string();
    let mut rest = rest;
    while let [".", part, after @ ..] = rest {
        name = format!("{name}.{part}");
        rest = after;
    }
    if rest.first() == Some(&"{") { Some((name, tokens.len() - rest.len() + 1)) } else { None }
}

/// The methods that have a return type, as `get(key: number): number`, and functions such as `const f: F = x => x`.
pub fn typed_functions<'a>(tokens: &[&'a str]) -> Vec<&'a str> {
    let mut names = Vec::new();
    // Where each `(` is that is still open.
    let mut openings = Vec::new();
    for at in 0..tokens.len() {
        match tokens[at..] {
            ["(", ..] => openings.push(at),
            [")", ref after @ ..] => {
                let Some(opening) = openings.pop() else { continue };
                if let ([.., before, name], [":", ..]) = (&tokens[..opening], after)
                    && is_word(name)
                    && (BEFORE_A_METHOD.contains(before) || is_word(before) && *before != "case")
                {
                    names.push(*name);
                }
            }
            ["const" | "let" | "var", name, ref after @ ..] if is_given_function(after) => names.push(name),
            _ => {}
        }
    }
    names
}

/// Whether these tokens, after a variable's name, give it a function, perhaps after a type.
fn is_given_function(tokens: &[&str]) -> bool {
    for at in 0..tokens.len().min(LONGEST_TYPE) {
        match tokens[at..] {
            [";", ..] => return false,
            // The arrow of a function's type.
            ["=", ">", ..] => {}
            ["=", "<", ..] => return true,
            ["=", ..] => return assigns_function(&tokens[at..]),
            _ => {}
        }
    }
    false
}

/// Whether `name` is among those that an `import … from` brings in.
pub fn is_imported(tokens: &[&str], name: &str) -> bool {
    let mut is_in_import = false;
    for &token in tokens {
        match token {
            "import" => is_in_import = true,
            "from" | ";" | "(" => is_in_import = false,
            _ if is_in_import && token == name => return true,
            _ => {}
        }
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::common::tokens;
    use crate::language::javascript::SYNTAX;

    #[test]
    fn only_what_lies_outside_blocks_is_declared() {
        let text = "namespace a.b { namespace c { function f() { let x; } } const g = 1; } class H { m() { var y; } }";
        let paths = declarations(&tokens(text, &SYNTAX)).into_iter().map(|found| {
            let namespaces: String = found.namespaces.iter().map(|namespace| format!("{}/", namespace.name)).collect();
            namespaces + found.name
        });
        assert_eq!(Vec::from_iter(paths), ["a.b/c/f", "a.b/g", "H"]);
    }

    #[test]
    fn types_do_not_hide_a_function() {
        let text = "class A { size = 0\n get(key: K): V { return x ? y(1) : 2; } }
            const f: (n: number) => void = n => {}, list: number[] = []; let g = <T>(x: T) => x; let count: number;";
        assert_eq!(typed_functions(&tokens(text, &SYNTAX)), ["get", "f", "g"]);
    }
}
