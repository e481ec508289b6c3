//! Finds the function or the class that a problem calls, wherever the file has put it and however it is spelled.

use super::names::{LocalNames, is_supplied};
use crate::language::rust::items::{Item, identifiers};
use heck::ToSnakeCase;
use judge_model::driver::plan::node_types;
use judge_model::driver::{Spelling, rust_type};
use judge_model::problem::{Signature, name_key};
use std::collections::BTreeMap;

/// With the names that the prelude supplies, these are all the capitalised names in LeetCode's signatures.
const STANDARD_TYPES: [&str; 7] = ["Option", "Box", "Rc", "RefCell", "Vec", "String", "Self"];

/// What holds a function, the likeliest place for the entry first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Holder {
    /// `Solution`, or a design problem's class.
    ExpectedType,
    Module,
    OtherType,
}

/// How well an item fits as the entry. Lower is better.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
struct Rank {
    holder: Holder,
    depth: usize,
}

pub struct EntryFinder<'a> {
    signature: &'a Signature,
    best_rank: Option<Rank>,
    /// The names in the best item so far.
    pub spelling: Spelling,
    /// The byte at which that item's module ends.
    pub module_end: usize,
}

impl<'a> EntryFinder<'a> {
    pub fn new(signature: &'a Signature, file_end: usize) -> Self {
        Self { signature, best_rank: None, spelling: Spelling::default(), module_end: file_end }
    }

    /// Takes an `impl` or a free function as the entry, if it fits better than any before it.
    pub fn consider(&mut self, item: &Item, depth: usize, module_end: usize) {
        if let Some(header) = item.impl_header() {
            self.consider_functions(&item.children, header.type_name, depth, module_end);
        } else if item.is("fn") {
            self.consider_functions(std::slice::from_ref(item), String::new(), depth, module_end);
        }
    }

    /// `owner` is empty for a free function.
    fn consider_functions(&mut self, functions: &[Item], owner: String, depth: usize, module_end: usize) {
        let Some(holder) = self.holder(&owner) else { return };
        let rank = Rank { holder, depth };
        let spellings = self.spellings_in(functions);
        if spellings.is_empty() || !self.accepts(rank, module_end) {
            return;
        }
        self.best_rank = Some(rank);
        self.module_end = module_end;
        self.spelling.owner = Some(owner);
        let is_entry = |function: &&Item| spellings.values().any(|name| *name == function.name());
        self.spelling.takes_self = functions.iter().find(is_entry).map(takes_self);
        self.spelling.functions.extend(spellings);
    }

    /// None if `owner` cannot hold the entry.
    fn holder(&self, owner: &str) -> Option<Holder> {
        match self.signature {
            Signature::Function(_) if owner == "Solution" => Some(Holder::ExpectedType),
            Signature::Function(_) if owner.is_empty() => Some(Holder::Module),
            Signature::Function(_) => Some(Holder::OtherType),
            Signature::Class(class) if name_key(owner) == name_key(&class.name) => Some(Holder::ExpectedType),
            Signature::Class(_) => None,
        }
    }

    fn accepts(&self, rank: Rank, module_end: usize) -> bool {
        let Some(best) = self.best_rank else { return true };
        // A class may have several `impl` blocks.
        let is_class = matches!(self.signature, Signature::Class(_));
        let continues_class = is_class && rank == best && module_end == self.module_end;
        rank < best || continues_class
    }

    /// The file's name for each of the problem's functions that is among `functions`.
    fn spellings_in(&self, functions: &[Item]) -> BTreeMap<String, String> {
        let wanted = match self.signature {
            Signature::Function(function) => vec![&function.name],
            Signature::Class(class) => class.methods.iter().map(|method| &method.name).collect(),
        };
        let mut spellings = BTreeMap::new();
        for name in wanted {
            if let Some(spelled) = spelling_of(name, functions) {
                spellings.insert(name.to_string(), spelled);
            }
        }
        spellings
    }

    /// A `type` item for an unknown name in the entry's signature, which can only mean the problem's one kind of node.
    pub fn node_alias(&self, items: &[Item], local_names: &LocalNames) -> Option<String> {
        let kinds = node_types(self.signature);
        let [kind] = kinds.as_slice() else { return None };
        let names = self.names_in_entry_signatures(items);
        if names.iter().any(|name| is_supplied(name)) {
            return None;
        }
        let unknown = names.iter().find(|name| {
            let is_type = name.starts_with(char::is_uppercase);
            is_type && !local_names.contains(name) && !STANDARD_TYPES.contains(&name.as_str())
        })?;
        Some(format!("type {unknown} = {};", rust_type(kind)))
    }

    fn names_in_entry_signatures(&self, items: &[Item]) -> Vec<String> {
        let children = items.iter().flat_map(|item| &item.children);
        let mut names = Vec::new();
        for item in children.chain(items) {
            let is_entry = self.spelling.functions.values().any(|name| *name == item.name());
            if is_entry && let Some((_body, signature)) = item.tokens.split_last() {
                names.extend(identifiers(signature));
            }
        }
        names
    }
}

fn takes_self(function: &Item) -> bool {
    function.tokens.split_last().is_some_and(|(_body, header)| identifiers(header).iter().any(|word| word == "self"))
}

/// LeetCode's snake case if the file has it, or else the first name that differs only in case and underscores.
fn spelling_of(name: &str, functions: &[Item]) -> Option<String> {
    let mut candidates: Vec<String> = functions.iter().filter(|item| item.is("fn")).map(Item::name).collect();
    candidates.retain(|candidate| name_key(candidate.trim_start_matches("r#")) == name_key(name));
    let usual = name.to_snake_case();
    if candidates.contains(&usual) {
        return Some(usual);
    }
    candidates.into_iter().next()
}
