//! Makes a file from someone's own repository stand alone, without moving a line.
//!
//! Whatever reaches outside the file is overwritten with spaces. The prelude then
//! supplies `Solution` and the node types that those imports would have brought.

use super::crates::CRATES;
use super::items::{self, Item, flattened, word};
use heck::ToSnakeCase;
use judge_model::driver::{Spelling, rust_type};
use judge_model::problem::{Signature, name_key};
use judge_model::value::Type;
use proc_macro2::TokenTree;
use std::collections::BTreeSet;
use std::ops::Range;

const STANDARD: [&str; 3] = ["std", "core", "alloc"];
/// What a glob import from the standard library may have brought, for a later `use` to start from.
const STANDARD_MODULES: &str = "array binary_heap borrow boxed btree_map btree_set cell char cmp collections convert f64 \
    fmt hash hash_map hash_set i32 i64 iter mem num ops rc slice str string sync u32 u64 usize vec vec_deque";
const SUPPLIED: [&str; 3] = ["Solution", "ListNode", "TreeNode"];
/// With `SUPPLIED`, the capitalised names in LeetCode's signatures.
const STANDARD_TYPES: [&str; 7] = ["Option", "Box", "Rc", "RefCell", "Vec", "String", "Self"];

#[derive(Default)]
pub struct Adapted {
    pub text: String,
    pub spelling: Spelling,
    /// The byte before which the driver goes: the end of the module that has the entry.
    /// None if the file cannot be read, so that its own error is not buried.
    pub driver_at: Option<usize>,
    /// Those of LeetCode's crates that it names.
    pub crates: BTreeSet<&'static str>,
    /// The other crates that it imports from.
    pub missing_crates: BTreeSet<String>,
    /// Stands in for a name such as `TreeLink`, which the author's repository gives to a whole list or tree.
    pub alias: String,
    /// `gen` is a keyword from edition 2024 on.
    pub uses_gen: bool,
}

struct Adapter<'a> {
    signature: &'a Signature,
    /// The names that a path may start with, because the file defines or imports them.
    local: BTreeSet<String>,
    blanks: Vec<Range<usize>>,
    imports_help: bool,
    /// How well the entry found so far fits; lower is better.
    entry_rank: Option<(usize, usize)>,
    adapted: Adapted,
}

pub fn adapt(text: &str, signature: &Signature) -> Adapted {
    let Some(items) = items::read(text) else { return Adapted { text: text.into(), ..Adapted::default() } };
    let adapted = Adapted { driver_at: Some(text.len()), ..Adapted::default() };
    let mut adapter = Adapter {
        signature,
        local: BTreeSet::new(),
        blanks: Vec::new(),
        imports_help: false,
        entry_rank: None,
        adapted,
    };
    adapter.learn_names(&items);
    adapter.module(&items, 0, text.len());
    if adapter.imports_help {
        adapter.adapted.alias = adapter.node_alias(&items).unwrap_or_default();
    }
    let mut bytes = text.as_bytes().to_vec();
    for range in adapter.blanks {
        bytes.get_mut(range).into_iter().flatten().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    Adapted { text: String::from_utf8_lossy(&bytes).into_owned(), ..adapter.adapted }
}

fn path_words(tokens: &[TokenTree]) -> Vec<String> {
    flattened(tokens).iter().filter(|token| matches!(token, TokenTree::Ident(_))).map(word).collect()
}

/// The trait's path, which may be empty, and the type's name in an `impl`.
fn impl_parts(item: &Item) -> (&[TokenTree], String) {
    let header = item.tokens.get(1..item.tokens.len() - 1).unwrap_or_default();
    let (of_trait, of_type) =
        header.split_at(header.iter().position(|token| word(token) == "for").map_or(0, |at| at + 1));
    let name = of_type.iter().skip_while(|token| matches!(token, TokenTree::Punct(_))).map(word);
    let name = name.take_while(|word| word != "<" && word != "where").last();
    (of_trait, name.unwrap_or_default())
}

impl Adapter<'_> {
    fn learn_names(&mut self, items: &[Item]) {
        for item in items.iter().filter(|item| !item.only_for_tests()) {
            let defines = ["enum", "struct", "type", "trait", "fn"].iter().any(|keyword| item.is(keyword));
            if defines || (item.is("mod") && item.body().is_some()) {
                self.local.insert(item.word(1));
            }
            if item.is("use") && path_words(&item.tokens).get(1).is_some_and(|root| STANDARD.contains(&root.as_str())) {
                self.local.extend(path_words(&item.tokens).into_iter().filter(|word| word != "self"));
                if flattened(&item.tokens).iter().any(|token| word(token) == "*") {
                    self.local.extend(STANDARD_MODULES.split(' ').map(String::from));
                }
            }
            if item.is("mod") {
                self.learn_names(&item.inside);
            }
        }
    }

    /// Whether a path, read in a module `depth` deep, leads out of the file.
    fn is_foreign(&mut self, path: &[String], depth: usize) -> bool {
        let ups = path.iter().take_while(|word| *word == "super").count();
        let rest = &path[ups + usize::from(path.first().is_some_and(|root| root == "crate" || root == "self"))..];
        let Some(root) = rest.first().map(String::as_str) else { return ups > depth || (ups == 0 && depth == 0) };
        // No crate has a capital. Without `use Ordering::*`, a pattern such as `Less` would match everything.
        let is_type = rest.len() == path.len() && root.starts_with(char::is_uppercase) && !SUPPLIED.contains(&root);
        let known = is_type
            || STANDARD.contains(&root)
            || CRATES.iter().any(|(name, _)| *name == root)
            || self.local.contains(root);
        if !known && rest.len() == path.len() {
            self.adapted.missing_crates.insert(root.into());
        }
        !known || ups > depth || (depth == 0 && path[0] == "crate" && SUPPLIED.contains(&root))
    }

    fn module(&mut self, items: &[Item], depth: usize, end: usize) {
        for item in items.iter().filter(|item| !item.only_for_tests()) {
            self.blanks.extend(item.restriction.clone());
            if self.is_outside_help(item, items, depth) {
                self.imports_help |= item.is("use");
                self.blanks.push(item.range.clone());
            } else if let Some(body) = item.body().filter(|_| item.is("mod")) {
                self.module(&item.inside, depth + 1, body.span_close().byte_range().start);
            } else {
                self.blanks.extend(item.inside.iter().filter_map(|function| function.restriction.clone()));
                self.look_for_entry(item, depth, end);
                self.scan_paths(item, depth);
            }
        }
    }

    /// Whether the item serves only the author's own project.
    fn is_outside_help(&mut self, item: &Item, siblings: &[Item], depth: usize) -> bool {
        match item.word(0).as_str() {
            "" => item.attributes.iter().any(|attribute| attribute.starts_with("!feature") || attribute == "!no_main"),
            "fn" => item.word(1) == "main",
            "mod" => item.body().is_none(),
            "type" => {
                SUPPLIED.contains(&item.word(1).as_str())
                    && ["crate", "super"].contains(&item.word(3).as_str())
                    && depth == 0
            }
            "use" => self.is_foreign(&path_words(&item.tokens[1..]), depth),
            "extern" => item.word(1) == "crate" && self.is_foreign(&[item.word(2)], depth),
            "impl" if item.body().is_some() => {
                let (of_trait, name) = impl_parts(item);
                let path = path_words(of_trait);
                if !path.first().is_some_and(|root| root == "super" || root == "crate")
                    || (depth > 0 && !self.is_foreign(&path, depth))
                {
                    return false;
                }
                // With no other `impl` to forward to, this one is the solution itself.
                let inherent = |other: &Item| {
                    other.is("impl")
                        && other.body().is_some()
                        && impl_parts(other).0.is_empty()
                        && impl_parts(other).1 == name
                };
                let own: Vec<String> = siblings
                    .iter()
                    .filter(|other| inherent(other))
                    .flat_map(|other| &other.inside)
                    .map(|function| function.word(1))
                    .collect();
                let forwards = item.inside.iter().any(|function| own.contains(&function.word(1)));
                self.blanks.extend(of_trait.iter().map(|token| token.span().byte_range()));
                forwards
            }
            _ => false,
        }
    }

    /// Notes the crates in use, and cuts `crate::util::ListNode` down to `ListNode`.
    fn scan_paths(&mut self, item: &Item, depth: usize) {
        let tokens = flattened(&item.tokens);
        let words: Vec<String> = tokens.iter().map(word).collect();
        for (at, first) in words.iter().enumerate() {
            self.adapted.uses_gen |= first == "gen";
            let continues = |at: usize| words.get(at + 1..at + 3).is_some_and(|colons| colons == [":", ":"]);
            if continues(at) || item.is("extern") || item.is("use") {
                self.adapted.crates.extend(
                    CRATES.iter().map(|(name, _)| *name).filter(|name| name == first && !self.local.contains(*name)),
                );
            }
            // An import inside a function.
            if first == "use"
                && at > 0
                && let Some(end) = (at..words.len()).take(200).find(|&end| words[end] == ";")
                && words.get(at + 1).is_some_and(|root| root == "crate" || root == "super")
                && self.is_foreign(&path_words(&tokens[at + 1..end]), depth)
            {
                self.blanks.push(tokens[at].span().byte_range().start..tokens[end].span().byte_range().end);
            }
            if depth == 0 && (first == "crate" || first == "super") && !item.is("use") {
                let mut path =
                    (at..words.len()).step_by(3).take(8).take_while(|&next| next == at || continues(next - 3));
                let own_module = words
                    .get(at + 3)
                    .is_some_and(|next| self.local.contains(next) && !SUPPLIED.contains(&next.as_str()));
                if let Some(name) = path.find(|&next| SUPPLIED.contains(&words[next].as_str())).filter(|_| !own_module)
                {
                    self.blanks.extend(tokens[at..name].iter().map(|token| token.span().byte_range()));
                }
            }
        }
    }

    /// An unknown name in the entry's signature can only mean the problem's one kind of node.
    fn node_alias(&self, items: &[Item]) -> Option<String> {
        let mut kinds = [Type::ListNode, Type::TreeNode].into_iter().filter(|kind| self.signature.uses(kind));
        let kind = kinds.next().filter(|_| kinds.next().is_none())?;
        let is_entry = |item: &&Item| self.adapted.spelling.functions.values().any(|name| *name == item.word(1));
        let entries = items.iter().flat_map(|item| &item.inside).chain(items).filter(is_entry);
        let names = Vec::from_iter(entries.flat_map(|entry| path_words(&entry.tokens[..entry.tokens.len() - 1])));
        let is_unknown = |name: &&String| {
            name.starts_with(char::is_uppercase)
                && !self.local.contains(*name)
                && !STANDARD_TYPES.contains(&name.as_str())
        };
        let name = names.iter().find(is_unknown).filter(|_| !names.iter().any(|name| SUPPLIED.contains(&&**name)))?;
        Some(format!("type {name} = {};", rust_type(&kind)))
    }

    fn look_for_entry(&mut self, item: &Item, depth: usize, end: usize) {
        let (owner, functions) = match item.word(0).as_str() {
            "impl" if item.body().is_some() => (impl_parts(item).1, &item.inside[..]),
            "fn" => (String::new(), std::slice::from_ref(item)),
            _ => return,
        };
        let spelt = |name: &str| {
            let names = functions.iter().filter(|function| function.is("fn")).map(|function| function.word(1));
            let alike = names.filter(|spelt| name_key(spelt.trim_start_matches("r#")) == name_key(name));
            alike.min_by_key(|spelt| *spelt != name.to_snake_case()).map(|spelt| (name.to_owned(), spelt))
        };
        let (fit, found): (usize, Vec<(String, String)>) = match self.signature {
            Signature::Function(function) => {
                let fit = ["Solution", ""].iter().position(|usual| *usual == owner).unwrap_or(2);
                (fit, Vec::from_iter(spelt(&function.name)))
            }
            Signature::Class(class) if name_key(&owner) == name_key(&class.name) => {
                (0, class.methods.iter().filter_map(|method| spelt(&method.name)).collect())
            }
            Signature::Class(_) => return,
        };
        let rank = (fit, depth);
        let same_module = self.adapted.driver_at == Some(end);
        if !found.is_empty()
            && self
                .entry_rank
                .is_none_or(|best| rank < best || (rank == best && same_module && self.signature.function().is_none()))
        {
            self.entry_rank = Some(rank);
            self.adapted.driver_at = Some(end);
            self.adapted.spelling.owner = Some(owner);
            self.adapted.spelling.functions.extend(found);
        }
    }
}
