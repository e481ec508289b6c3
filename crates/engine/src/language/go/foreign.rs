//! A file's use of packages that the compiler will not be given: `testing`, and those of its author's repository.

use super::imports::Available;
use super::source::{Declaration, GoFile, Kind};
use std::collections::HashSet;

pub struct Foreign<'a> {
    file: &'a GoFile<'a>,
    /// By the names that the file gives them.
    packages: HashSet<&'a str>,
    /// The names that the judge supplies, and that so stand in for those of such a package.
    supplied: &'a [String],
}

impl<'a> Foreign<'a> {
    pub fn of(file: &'a GoFile<'a>, available: &Available, supplied: &'a [String]) -> Self {
        let imports = file.imports.iter().filter(|import| import.path == "testing" || available.is_foreign(import));
        Self { file, packages: imports.map(|import| import.name).collect(), supplied }
    }

    pub fn is_imported(&self) -> bool {
        !self.packages.is_empty()
    }

    /// The tokens that are the `kit` of a `kit.ListNode`.
    pub fn qualifiers_of_supplied(&self) -> Vec<usize> {
        let tokens = &self.file.tokens;
        tokens.all().filter(|&index| self.is_package(index) && self.is_supplied(tokens.at(index + 2))).collect()
    }

    /// `type ListNode = kit.ListNode`, with or without the `=`.
    pub fn is_alias(&self, declaration: &Declaration) -> bool {
        let is_short_type = declaration.kind == Kind::Type && (3..=4).contains(&declaration.rest().len());
        is_short_type && self.is_supplied(declaration.name()) && self.is_package(declaration.tokens.end - 3)
    }

    /// Whether it takes more from such a package than the judge supplies.
    pub fn is_needed_by(&self, declaration: &Declaration) -> bool {
        let tokens = &self.file.tokens;
        declaration.tokens.clone().any(|index| self.is_package(index) && !self.is_supplied(tokens.at(index + 2)))
    }

    fn is_package(&self, index: usize) -> bool {
        self.packages.contains(self.file.tokens.at(index)) && self.file.tokens.is_qualifier(index)
    }

    fn is_supplied(&self, name: &str) -> bool {
        self.supplied.iter().any(|supplied| supplied == name)
    }
}
