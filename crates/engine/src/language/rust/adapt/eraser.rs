//! Decides which parts of a file serve only its author's own project, and overwrites them with spaces.

use super::names::{LocalNames, is_crate_or_super, is_followed_by_colons, is_standard_crate, is_supplied};
use crate::language::common::blanked;
use crate::language::rust::crates::offered_crate;
use crate::language::rust::items::{Item, identifiers};
use proc_macro2::TokenTree;
use std::collections::BTreeSet;
use std::ops::Range;

// These two bound the search from each token, so that no file takes quadratic time.
const MOST_IMPORT_TOKENS: usize = 200;
const MOST_PATH_SEGMENTS: usize = 8;

/// A name and the two colons after it.
const TOKENS_PER_SEGMENT: usize = 3;

pub struct Eraser<'a> {
    local_names: &'a LocalNames,
    /// The bytes to overwrite.
    erased: Vec<Range<usize>>,
    /// The crates that erased imports named.
    pub missing_crates: BTreeSet<String>,
}

impl<'a> Eraser<'a> {
    pub fn new(local_names: &'a LocalNames) -> Self {
        Self { local_names, erased: Vec::new(), missing_crates: BTreeSet::new() }
    }

    /// The text with spaces in place of all that was erased. Line breaks stay.
    pub fn apply(&self, text: &str) -> String {
        blanked(text, &self.erased)
    }

    /// Turns `pub(super)` into `pub`, because the module that it names may be gone.
    pub fn make_public(&mut self, item: &Item) {
        if let Some(restriction) = &item.restriction {
            self.erased.push(restriction.clone());
        }
    }

    /// Erases the item if it serves only the author's own project, and says whether it did.
    pub fn erase_if_external(&mut self, item: &Item, siblings: &[Item], depth: usize) -> bool {
        let is_external = match item.keyword().as_str() {
            "" => item.attributes.iter().any(|attribute| attribute.starts_with("!feature") || attribute == "!no_main"),
            "fn" => item.name() == "main",
            "mod" => item.body().is_none(),
            // As in `type TreeNode = crate::tree::TreeNode;`.
            "type" => depth == 0 && is_supplied(&item.name()) && is_crate_or_super(&item.word(3)),
            "use" => self.leads_outside(&identifiers(&item.tokens[1..]), depth),
            "extern" => item.word(1) == "crate" && self.leads_outside(&[item.word(2)], depth),
            // With no other `impl` to forward to, an `impl` of the project's trait is the solution itself.
            "impl" => self.erase_external_trait(item, depth) && repeats_inherent_impl(item, siblings),
            _ => false,
        };
        if is_external {
            self.erased.push(item.range.clone());
        }
        is_external
    }

    /// Turns `impl super::Trait for Type` into `impl Type`, and says whether it did.
    fn erase_external_trait(&mut self, item: &Item, depth: usize) -> bool {
        let Some(header) = item.impl_header() else { return false };
        let path = identifiers(header.trait_tokens);
        let can_be_external = path.first().is_some_and(|root| is_crate_or_super(root));
        if !can_be_external {
            return false;
        }
        // In a nested module, the path may lead to a trait of the file's own.
        if depth > 0 && !self.leads_outside(&path, depth) {
            return false;
        }
        self.erase_tokens(header.trait_tokens);
        true
    }

    /// Erases each `use crate::…;` or `use super::…;` inside an item that leads outside the file.
    /// `words` has the text of each of the item's flattened `tokens`.
    pub fn erase_inner_imports(&mut self, tokens: &[TokenTree], words: &[String], depth: usize) {
        for start in 1..words.len() {
            let [keyword, root, ..] = &words[start..] else { break };
            if keyword != "use" || !is_crate_or_super(root) {
                continue;
            }
            let Some(length) = words[start..].iter().take(MOST_IMPORT_TOKENS).position(|word| word == ";") else {
                continue;
            };
            let semicolon = start + length;
            if self.leads_outside(&identifiers(&tokens[start + 1..semicolon]), depth) {
                self.erased.push(tokens[start].span().byte_range().start..tokens[semicolon].span().byte_range().end);
            }
        }
    }

    /// Cuts each path such as `crate::util::ListNode` down to `ListNode`.
    pub fn shorten_supplied_paths(&mut self, tokens: &[TokenTree], words: &[String]) {
        for (start, root) in words.iter().enumerate() {
            if !is_crate_or_super(root) {
                continue;
            }
            let Some(module) = words.get(start + TOKENS_PER_SEGMENT) else { continue };
            let is_own_module = self.local_names.contains(module) && !is_supplied(module);
            if !is_own_module && let Some(name) = supplied_name_in_path(words, start) {
                self.erase_tokens(&tokens[start..name]);
            }
        }
    }

    fn erase_tokens(&mut self, tokens: &[TokenTree]) {
        for token in tokens {
            self.erased.push(token.span().byte_range());
        }
    }

    /// Whether a path, read in a module `depth` deep, leads out of the file. It notes a crate that is missing.
    fn leads_outside(&mut self, path: &[String], depth: usize) -> bool {
        let first = path.first().map_or("", String::as_str);
        let supers = path.iter().take_while(|word| *word == "super").count();
        if supers > depth {
            return true;
        }
        let prefix_length = if first == "crate" || first == "self" { 1 } else { supers };
        let Some(name) = path.get(prefix_length) else {
            // As in `use crate::*;`, which only a nested module can mean of this file.
            return depth == 0;
        };

        if prefix_length > 0 {
            let imports_supplied_name = depth == 0 && first == "crate" && is_supplied(name);
            return imports_supplied_name || !self.is_available(name);
        }
        // No crate has a capital. Without `use Ordering::*`, a pattern such as `Less` would match everything.
        let is_type = name.starts_with(char::is_uppercase) && !is_supplied(name);
        if is_type || self.is_available(name) {
            return false;
        }
        self.missing_crates.insert(name.clone());
        true
    }

    fn is_available(&self, name: &str) -> bool {
        is_standard_crate(name) || offered_crate(name).is_some() || self.local_names.contains(name)
    }
}

/// Whether an inherent `impl` of the same type defines one of the same functions.
fn repeats_inherent_impl(item: &Item, siblings: &[Item]) -> bool {
    let Some(header) = item.impl_header() else { return false };
    let mut inherent_functions = Vec::new();
    for sibling in siblings {
        let Some(other) = sibling.impl_header() else { continue };
        if other.trait_tokens.is_empty() && other.type_name == header.type_name {
            inherent_functions.extend(sibling.children.iter().map(Item::name));
        }
    }
    item.children.iter().any(|function| inherent_functions.contains(&function.name()))
}

/// The index of the first name that the prelude supplies, in the path that begins at `start`.
fn supplied_name_in_path(words: &[String], start: usize) -> Option<usize> {
    let mut at = start;
    for _ in 0..MOST_PATH_SEGMENTS {
        if is_supplied(words.get(at)?) {
            return Some(at);
        }
        if !is_followed_by_colons(words, at) {
            return None;
        }
        at += TOKENS_PER_SEGMENT;
    }
    None
}
