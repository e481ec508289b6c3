//! The names that a path in the file may start with.

use crate::language::rust::items::{Item, flattened, identifiers, word};
use std::collections::BTreeSet;

/// What a glob import from the standard library may have brought, for a later `use` to start from.
const STANDARD_MODULES: &str = "array binary_heap borrow boxed btree_map btree_set cell char cmp collections convert f64 \
    fmt hash hash_map hash_set i32 i64 iter mem num ops rc slice str string sync u32 u64 usize vec vec_deque";

pub fn is_standard_crate(name: &str) -> bool {
    matches!(name, "std" | "core" | "alloc")
}

/// Whether the driver's prelude defines it.
pub fn is_supplied(name: &str) -> bool {
    matches!(name, "Solution" | "ListNode" | "TreeNode")
}

/// Whether a path that starts with this word can leave the module that it is written in.
pub fn is_crate_or_super(word: &str) -> bool {
    matches!(word, "crate" | "super")
}

/// Whether `::` follows the word at this index. Each colon is a word of its own.
pub fn is_followed_by_colons(words: &[String], at: usize) -> bool {
    words.get(at + 1..at + 3).is_some_and(|marks| marks == [":", ":"])
}

/// What the file defines, or imports from the standard library, in any of its modules.
pub struct LocalNames(BTreeSet<String>);

impl LocalNames {
    pub fn of(items: &[Item]) -> Self {
        let mut names = Self(BTreeSet::new());
        names.add_items(items);
        names
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains(name)
    }

    fn add_items(&mut self, items: &[Item]) {
        for item in items.iter().filter(|item| !item.only_for_tests()) {
            match item.keyword().as_str() {
                "enum" | "struct" | "type" | "trait" | "fn" => {
                    self.0.insert(item.name());
                }
                "mod" if item.body().is_some() => {
                    self.0.insert(item.name());
                    self.add_items(&item.children);
                }
                "use" => self.add_import(item),
                _ => {}
            }
        }
    }

    fn add_import(&mut self, import: &Item) {
        let words = identifiers(&import.tokens);
        let is_standard = words.get(1).is_some_and(|root| is_standard_crate(root));
        if !is_standard {
            return;
        }
        self.0.extend(words.into_iter().filter(|word| word != "self"));
        let has_glob = flattened(&import.tokens).iter().any(|token| word(token) == "*");
        if has_glob {
            self.0.extend(STANDARD_MODULES.split(' ').map(String::from));
        }
    }
}
