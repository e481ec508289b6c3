//! A solution's neighbours as modules of its crate: those of `mod heap;`, and of `crate::heap` or `super::heap` where
//! heap.rs lies beside it.
//!
//! Each file is adapted as a solution is, which erases its `mod` lines. The modules are then declared anew, with the
//! paths of their copies. No line moves.

use super::adapt::{Adapted, adapt};
use super::items::{self, Item, flattened, identifiers, word};
use crate::language::Folder;
use judge_model::problem::{Neighbour, Signature, Source};
use std::collections::BTreeSet;

/// A neighbour sees LeetCode's types, and whatever the files above it define.
const GLOB_IMPORTS: &str = "\nuse super::*; use crate::*;\n";

/// A file's module is named by its path, as `heap` is by heap.rs or heap/mod.rs.
fn module_path(file: &str) -> &str {
    file.strip_suffix("/mod.rs").or(file.strip_suffix(".rs")).unwrap_or(file)
}

/// The files that the file `name` may mean by its `mod` lines and its paths.
pub fn needed_files(name: &str, text: &str, folder: &Folder) -> Vec<String> {
    let mut modules = BTreeSet::new();
    for item in items::read(text).unwrap_or_default().iter().filter(|item| !item.only_for_tests()) {
        if item.is("mod") && item.body().is_none() {
            // A module is looked for under its parent's name. The solution is the crate's root, and so has none.
            let inner = format!("{}/{}", module_path(name), item.name());
            let is_inner = files_of(&inner).iter().any(|file| folder.text(file).is_some());
            modules.insert(if is_inner { inner } else { item.name() });
        } else if item.is("use") && matches!(item.word(1).as_str(), "crate" | "super") {
            // Braces may hold several modules, as in `use crate::{heap::Heap, node};`.
            let words: Vec<String> = flattened(&item.tokens).iter().map(word).collect();
            let after_commas = words.windows(2).filter(|pair| pair[0] == ",").map(|pair| pair[1].clone());
            modules.extend(after_commas.chain(identifiers(&item.tokens).into_iter().nth(2)));
        } else {
            modules.extend(paths_from_above(item).into_iter().map(|(_, module)| module));
        }
    }
    modules.retain(|module| !module.starts_with(char::is_uppercase));
    modules.iter().flat_map(|module| files_of(module)).collect()
}

fn files_of(module: &str) -> [String; 2] {
    [format!("{module}.rs"), format!("{module}/mod.rs")]
}

/// The byte at which each `crate::NAME` or `super::NAME` starts, with its name.
fn paths_from_above(item: &Item) -> Vec<(usize, String)> {
    let mut paths = Vec::new();
    for path in flattened(&item.tokens).windows(4) {
        if matches!(word(&path[0]).as_str(), "crate" | "super") && word(&path[1]) == ":" {
            paths.push((path[0].span().byte_range().start, word(&path[3])));
        }
    }
    paths
}

/// The adapted solution, and the alias and adapted text of each neighbour.
pub fn adapt_all(source: &Source, signature: &Signature) -> (Adapted, Vec<(String, String)>) {
    if source.neighbours.is_empty() {
        return (adapt(&source.text, signature), Vec::new());
    }
    let modules = Modules { neighbours: &source.neighbours, signature };
    let mut solution = modules.adapt(&source.text, None);
    let mut texts = Vec::new();
    for neighbour in &source.neighbours {
        let adapted = modules.adapt(&neighbour.text, Some(neighbour));
        solution.crates.extend(adapted.crates);
        solution.missing_crates.extend(adapted.missing_crates);
        solution.uses_gen |= adapted.uses_gen;
        // After a file that cannot be read, more text would only confuse its error.
        let imports = if adapted.driver_at.is_some() { GLOB_IMPORTS } else { "" };
        texts.push((neighbour.alias(), adapted.text + imports));
    }
    (solution, texts)
}

struct Modules<'a> {
    neighbours: &'a [Neighbour],
    signature: &'a Signature,
}

impl Modules<'_> {
    /// `file` is None for the solution.
    fn adapt(&self, text: &str, file: Option<&Neighbour>) -> Adapted {
        let Some(items) = items::read(text) else { return adapt(text, self.signature) };
        let first_item = items.iter().find(|item| !item.tokens.is_empty()).map_or(0, |item| item.range.start);
        let declarations = self.declarations(&items, file);

        // With an empty module of each name in it, the file keeps its imports from them.
        let mut with_stubs = self.without_supers(text, &items);
        for neighbour in self.neighbours {
            with_stubs += &format!("\nmod {} {{}}", self.parent_and_name(neighbour).1);
        }
        let mut adapted = adapt(&with_stubs, self.signature);
        adapted.text.truncate(text.len());
        adapted.text.insert_str(first_item, &declarations);
        adapted.driver_at = adapted.driver_at.map(|at| at.min(text.len()) + declarations.len());
        adapted
    }

    /// The parent is None for a module of the crate's root.
    fn parent_and_name<'a>(&self, neighbour: &'a Neighbour) -> (Option<&'a str>, &'a str) {
        let Some((parent, name)) = module_path(&neighbour.name).rsplit_once('/') else {
            return (None, module_path(&neighbour.name));
        };
        let is_neighbour = self.neighbours.iter().any(|other| module_path(&other.name) == parent);
        (is_neighbour.then_some(parent), name)
    }

    /// One line that declares the modules of a file. Those with macros come first, since order matters to them.
    fn declarations(&self, items: &[Item], file: Option<&Neighbour>) -> String {
        let mut children = Vec::from_iter(self.neighbours);
        children.sort_by_key(|child| !child.text.contains("macro_rules!"));
        let mut line = String::new();
        for child in children {
            let (parent, name) = self.parent_and_name(child);
            let is_defined_inline =
                items.iter().any(|item| item.is("mod") && item.name() == name && item.body().is_some());
            if parent != file.map(|file| module_path(&file.name)) || is_defined_inline {
                continue;
            }
            // A `path` is from the folder of the file that has it.
            let path = match file {
                Some(file) => &child.name[file.name.rfind('/').map_or(0, |slash| slash + 1)..],
                None => &child.alias(),
            };
            line += &format!("#[macro_use] #[path = {path:?}] pub mod {name}; ");
        }
        line
    }

    /// `super::heap` would lead out of the file, and be erased. The words that replace `super` are as long as it.
    fn without_supers(&self, text: &str, items: &[Item]) -> String {
        let mut text = text.to_owned();
        for item in items.iter().filter(|item| !item.is("mod")) {
            let imported = if item.is("use") { identifiers(&item.tokens) } else { Vec::new() };
            for (start, first_name) in paths_from_above(item) {
                let mut modules = self.neighbours.iter().map(|neighbour| self.parent_and_name(neighbour));
                let meant = modules.find(|(_, name)| *name == first_name || imported.iter().any(|word| word == name));
                if let Some((parent, _)) = meant
                    && text[start..].starts_with("super")
                {
                    text.replace_range(start..start + "super".len(), if parent.is_none() { "crate" } else { "self " });
                }
            }
        }
        text
    }
}
