//! Imports run one way. Cargo sees to that between crates. Within a crate, they run down its table in ARCHITECTURE.md.

use super::read;
use crate::harness::checkout;
use proc_macro2::{Delimiter, TokenStream, TokenTree};

/// The modules in the table under a crate's heading, from the top down.
fn layers_of(crate_name: &str) -> Vec<String> {
    let page = read("ARCHITECTURE.md");
    let section = page.split("\n#").find(|section| section.starts_with(&format!("## `crates/{crate_name}`"))).unwrap();
    let rows = section.lines().filter_map(|line| line.strip_prefix("| `"));
    rows.map(|row| row.split('`').next().unwrap().to_owned()).collect()
}

/// The names at the crate's root that some code refers to. `depth` counts the modules between the root and the code.
fn root_names(code: TokenStream, depth: usize) -> Vec<String> {
    let tokens: Vec<TokenTree> = code.into_iter().collect();
    let words: Vec<String> = tokens.iter().map(ToString::to_string).collect();
    let mut names = Vec::new();
    let mut supers = 0;
    for (index, token) in tokens.iter().enumerate() {
        match words[index].as_str() {
            "super" => supers += 1,
            ":" => continue,
            _ => supers = 0,
        }
        let is_the_root = words[index] == "crate" || (words[index] == "super" && supers == depth);
        if is_the_root && words.get(index + 1).is_some_and(|next| next == ":") {
            names.extend(first_segments(&tokens[index + 3]));
        }
        if let TokenTree::Group(group) = token {
            let is_a_module = index >= 2 && words[index - 2] == "mod" && group.delimiter() == Delimiter::Brace;
            names.extend(root_names(group.stream(), depth + usize::from(is_a_module)));
        }
    }
    names
}

/// `a` gives a, and `{a::b, c}` gives a and c.
fn first_segments(token: &TokenTree) -> Vec<String> {
    let TokenTree::Group(group) = token else { return vec![token.to_string()] };
    let inner: Vec<TokenTree> = group.stream().into_iter().collect();
    inner.split(|token| token.to_string() == ",").filter_map(<[_]>::first).flat_map(first_segments).collect()
}

#[test]
fn every_spelling_of_an_import_is_seen() {
    let code = "use crate::a::X; use crate::{b::{Y, Z}, c, {d}}; use super::super::e; use super::sibling;
                pub(crate) fn f() { crate::g::h(); } mod tests { use super::super::sibling; use super::super::super::i; }";
    assert_eq!(root_names(code.parse().unwrap(), 2), ["a", "b", "c", "d", "e", "g", "i"]);
}

#[test]
fn a_module_imports_only_from_those_below_it() {
    for crate_name in ["cli", "engine", "model"] {
        let layers = layers_of(crate_name);
        let height = |name: &str| layers.iter().rev().position(|layer| layer == name);
        let sources = checkout(&format!("crates/{crate_name}/src"));
        for layer in &layers {
            let exists = sources.join(layer).is_dir() || sources.join(format!("{layer}.rs")).is_file();
            assert!(exists, "the map has {layer}, and crates/{crate_name} does not");
        }
        for file in walkdir::WalkDir::new(&sources).into_iter().flatten() {
            let path = file.path().strip_prefix(&sources).unwrap().to_str().unwrap();
            let Some(module) = path.strip_suffix(".rs") else { continue };
            if module == "lib" || module == "testing" || module.ends_with("tests") {
                continue;
            }
            let segments: Vec<&str> = module.trim_end_matches("/mod").split('/').collect();
            let own = height(segments[0]).unwrap_or_else(|| panic!("crates/{crate_name}: {path} is not on the map"));
            for name in root_names(read(file.path()).parse().unwrap(), segments.len()) {
                assert!(height(&name).is_none_or(|theirs| theirs <= own), "{path} imports from {name}");
            }
        }
    }
}
