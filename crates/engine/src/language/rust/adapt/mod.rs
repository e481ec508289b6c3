//! Makes a file from someone's own repository stand alone, without moving a line.
//!
//! `eraser` overwrites with spaces whatever reaches outside the file. The prelude then supplies `Solution` and the
//! node types that those imports would have brought. `entry` finds the function that the driver must call.

mod entry;
mod eraser;
mod names;

use super::crates::{Crate, offered_crate};
use super::items::{self, Item, flattened, word};
use entry::EntryFinder;
use eraser::Eraser;
use judge_model::driver::Spelling;
use judge_model::problem::Signature;
use names::{LocalNames, is_followed_by_colons};
use std::collections::BTreeSet;

#[derive(Default)]
pub struct Adapted {
    pub text: String,
    pub spelling: Spelling,
    /// The byte before which the driver goes: the end of the module that has the entry.
    /// None if the file cannot be read, so that its own error is not buried.
    pub driver_at: Option<usize>,
    /// Those of LeetCode's crates that it names.
    pub crates: BTreeSet<Crate>,
    /// The other crates that it imports from.
    pub missing_crates: BTreeSet<String>,
    /// Defines a name such as `TreeLink`, which the author's repository gives to a whole list or tree. Often empty.
    pub node_alias: String,
    /// `gen` is a keyword from edition 2024 on.
    pub uses_gen: bool,
}

/// One walk over the file's items.
struct Adapter<'a> {
    local_names: &'a LocalNames,
    eraser: Eraser<'a>,
    entry: EntryFinder<'a>,
    crates: BTreeSet<Crate>,
    uses_gen: bool,
    erased_an_import: bool,
}

pub fn adapt(text: &str, signature: &Signature) -> Adapted {
    let Some(items) = items::read(text) else { return Adapted { text: text.into(), ..Adapted::default() } };
    let local_names = LocalNames::of(&items);
    let mut adapter = Adapter {
        local_names: &local_names,
        eraser: Eraser::new(&local_names),
        entry: EntryFinder::new(signature, text.len()),
        crates: BTreeSet::new(),
        uses_gen: false,
        erased_an_import: false,
    };
    adapter.visit_module(&items, 0, text.len());

    let node_alias = if adapter.erased_an_import { adapter.entry.node_alias(&items, &local_names) } else { None };
    Adapted {
        text: adapter.eraser.apply(text),
        spelling: Spelling { needs_own_nodes: needs_own_nodes(text, signature), ..adapter.entry.spelling },
        driver_at: Some(adapter.entry.module_end),
        crates: adapter.crates,
        missing_crates: adapter.eraser.missing_crates,
        node_alias: node_alias.unwrap_or_default(),
        uses_gen: adapter.uses_gen,
    }
}

/// Whether the file takes nodes out of their `Rc`, in a problem that would hand it a second handle on some of them.
pub fn needs_own_nodes(text: &str, signature: &Signature) -> bool {
    let has_node_params =
        signature.function().is_some_and(|function| function.params.iter().any(|param| param.node_of.is_some()));
    let unwraps = ["try_unwrap", "into_inner", "Rc::get_mut"].iter().any(|name| text.contains(name));
    let compares_addresses = ["ptr_eq", "as_ptr"].iter().any(|name| text.contains(name));
    has_node_params && unwraps && !compares_addresses
}

impl Adapter<'_> {
    /// `depth` is 0 for the file itself, and `end` is the byte at which the module ends.
    fn visit_module(&mut self, items: &[Item], depth: usize, end: usize) {
        for item in items.iter().filter(|item| !item.only_for_tests()) {
            self.eraser.make_public(item);
            if self.eraser.erase_if_external(item, items, depth) {
                self.erased_an_import |= item.is("use");
            } else if item.is("mod")
                && let Some(body) = item.body()
            {
                self.visit_module(&item.children, depth + 1, body.span_close().byte_range().start);
            } else {
                self.visit_kept_item(item, depth, end);
            }
        }
    }

    fn visit_kept_item(&mut self, item: &Item, depth: usize, module_end: usize) {
        for function in &item.children {
            self.eraser.make_public(function);
        }
        self.entry.consider(item, depth, module_end);

        let tokens = flattened(&item.tokens);
        let words: Vec<String> = tokens.iter().map(word).collect();
        self.uses_gen |= words.iter().any(|word| word == "gen");
        self.note_crates(item, &words);
        self.eraser.erase_inner_imports(&tokens, &words, depth);
        if depth == 0 && !item.is("use") {
            self.eraser.shorten_supplied_paths(&tokens, &words);
        }
    }

    fn note_crates(&mut self, item: &Item, words: &[String]) {
        let is_import = item.is("extern") || item.is("use");
        for (at, word) in words.iter().enumerate() {
            let Some(offered) = offered_crate(word) else { continue };
            let is_path = is_import || is_followed_by_colons(words, at);
            if is_path && !self.local_names.contains(word) {
                self.crates.insert(offered);
            }
        }
    }
}
