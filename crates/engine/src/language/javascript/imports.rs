//! Finds the neighbours that a JavaScript or TypeScript file imports. `driver/neighbours.cjs` loads them.
//!
//! Throughout, `endings` are those that an import may leave out, the likeliest first.

use super::SYNTAX;
use super::node::ALIAS;
use crate::language::Folder;
use crate::language::common::{is_word, tokens};
use judge_model::problem::Source;
use judge_model::support::files;
use std::collections::BTreeMap;

/// A `require("./heap")`, `from "./heap"` or `import "./heap"`.
struct Import<'a> {
    specifier: &'a str,
    /// Those of the names that it binds which the file has elsewhere too. None if it is no plain declaration.
    used_names: Option<Vec<&'a str>>,
}

/// The files that the imports in the file `name` mean.
pub fn imported_files(name: &str, text: &str, folder: &Folder, endings: &[&str]) -> Vec<String> {
    let mut files = Vec::new();
    for Import { specifier, .. } in relative_imports(text) {
        // Those that cannot be had are named too, so that the user hears why.
        for candidate in candidates(name, specifier, endings) {
            let is_there = folder.text(&candidate).is_some();
            files.push(candidate);
            if is_there {
                break;
            }
        }
    }
    files
}

/// JSON that gives, for each file and each of its imports, the file that is meant. Files go by their aliases.
pub fn import_table(source: &Source, endings: &[&str]) -> String {
    let mut by_name = BTreeMap::from([(files::file_name(&source.path), (ALIAS.to_owned(), &source.text))]);
    for neighbour in &source.neighbours {
        by_name.insert(&neighbour.name, (neighbour.alias(), &neighbour.text));
    }
    let mut table: BTreeMap<&str, BTreeMap<&str, &str>> = BTreeMap::new();
    for (name, (alias, text)) in &by_name {
        let meant = table.entry(alias).or_default();
        for Import { specifier, used_names } in relative_imports(text) {
            // What is not needed is not run, so it cannot change a verdict.
            if used_names.is_some_and(|names| names.is_empty()) {
                continue;
            }
            let found = candidates(name, specifier, endings).iter().find_map(|candidate| by_name.get(&**candidate));
            if let Some((target, _)) = found.filter(|(target, _)| target != alias) {
                meant.insert(specifier, target);
            }
        }
    }
    serde_json::to_string(&table).expect("the table is plain data")
}

/// Whether a file takes nothing from its neighbours but classes that the judge has too.
pub fn needs_only_nodes(text: &str) -> bool {
    let is_node = |name: &&str| ["ListNode", "TreeNode", "_Node"].contains(name);
    relative_imports(text)
        .iter()
        .all(|import| import.used_names.as_ref().is_some_and(|names| names.iter().all(is_node)))
}

fn relative_imports(text: &str) -> Vec<Import<'_>> {
    let tokens = tokens(text, &SYNTAX);
    let mut imports = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        if !["require", "from", "import"].contains(token) {
            continue;
        }
        // Strings are not among the tokens, but a token is a slice of the text.
        let end = token.as_ptr().addr() - text.as_ptr().addr() + token.len();
        let after = text[end..].trim_start_matches(|letter: char| letter.is_whitespace() || letter == '(');
        let quotes = ['"', '\'', '`'];
        if let Some(inside) = after.strip_prefix(quotes)
            && let Some((specifier, _)) = inside.split_once(quotes)
            && specifier.starts_with('.')
        {
            let mut used_names = bound_names(&tokens[..=at]);
            if let Some(names) = &mut used_names {
                // The text is searched, because a template string may use a name.
                names.retain(|name| text.matches(name).count() > 1 + specifier.matches(name).count());
            }
            imports.push(Import { specifier, used_names });
        }
    }
    imports
}

/// The names of the `import a, { b } from` or the `const { a, b } = require` with which these tokens end.
fn bound_names<'a>(tokens: &[&'a str]) -> Option<Vec<&'a str>> {
    let ([before @ .., "from"] | [before @ .., "=", "require"]) = tokens else { return None };
    let mut names = Vec::new();
    for (at, &token) in before.iter().enumerate().rev() {
        match token {
            "import" | "const" | "let" | "var" if !before[..at].ends_with(&["export"]) => return Some(names),
            "{" | "}" | "," | ":" | "*" | "as" | "type" => {}
            _ if is_word(token) && token != "export" && token != "from" => names.push(token),
            _ => return None,
        }
    }
    None
}

/// The names that an import in the file `name` may mean, the likeliest first.
fn candidates(name: &str, specifier: &str, endings: &[&str]) -> Vec<String> {
    let Some(path) = Folder::resolve(name, specifier) else { return Vec::new() };
    let mut names = Vec::new();
    // TypeScript imports `heap.ts` as `./heap.js`.
    if let Some((stem, ending)) = path.rsplit_once('.')
        && endings.contains(&ending)
    {
        let typed = ending.replace("js", "ts");
        if typed != ending && endings.contains(&&*typed) {
            names.push(format!("{stem}.{typed}"));
        }
        names.push(path.clone());
    }
    names.extend(endings.iter().map(|ending| format!("{path}.{ending}")));
    let index = if path.is_empty() { "index".into() } else { format!("{path}/index") };
    names.extend(endings.iter().map(|ending| format!("{index}.{ending}")));
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_import_is_read() {
        let text = "import a, { b } from './a.js'; import \"./b\"; const c = require ( `../c` ); export * from '.';\n\
                    // require('./d')\nimport fs from 'fs'; const e = \"import './e'\";";
        let specifiers = relative_imports(text).into_iter().map(|import| import.specifier);
        assert_eq!(Vec::from_iter(specifiers), ["./a.js", "./b", "../c", "."]);
    }

    #[test]
    fn an_import_is_needed_unless_it_only_declares_names_that_are_unused() {
        let text = "import heap, { Kept, Spare } from './heap'; const { one: two } = require('./x'); `${Kept}`;\n\
                    export { three } from './y'; module.exports = require('./z');";
        let used = relative_imports(text).into_iter().map(|import| import.used_names);
        assert_eq!(Vec::from_iter(used), [Some(vec!["Kept"]), Some(vec![]), None, None]);
    }

    #[test]
    fn typescript_is_preferred_to_what_was_compiled_from_it() {
        assert_eq!(candidates("lib/mine.ts", "./heap.js", &["ts", "js"])[..2], ["lib/heap.ts", "lib/heap.js"]);
        assert_eq!(candidates("mine.js", "./heap", &["js"]), ["heap.js", "heap/index.js"]);
        assert!(candidates("mine.js", "../heap", &["js"]).is_empty());
    }
}
