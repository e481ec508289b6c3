//! Chooses the declarations that are compiled.
//!
//! A file loses its `main`, and its stand-ins for what the judge supplies. If it imports what is not there, or has
//! tests, it also loses whatever the solution does not need. A neighbour gives only what the solution needs.

use super::imports::Available;
use super::source::{Declaration, GoFile, Kind, free_names};
use super::supplied;
use judge_model::driver::plan::{CallPlan, Entry};
use std::collections::HashSet;

/// A file, and the declarations that are kept of it.
pub struct Selection<'a> {
    pub file: &'a GoFile<'a>,
    pub kept: Vec<&'a Declaration<'a>>,
    /// The tokens that are the `kit` of a `kit.ListNode`, where the judge's type stands in for a foreign package's.
    pub foreign_qualifiers: Vec<usize>,
}

struct Candidate<'a> {
    /// The solution's own file is 0.
    file_index: usize,
    file: &'a GoFile<'a>,
    declaration: &'a Declaration<'a>,
    /// Whether it uses `testing`, or a foreign package for more than the judge's types.
    uses_foreign: bool,
    is_kept: bool,
}

struct Selector<'a> {
    candidates: Vec<Candidate<'a>>,
    /// The names that kept declarations take from the package.
    wanted: HashSet<String>,
    /// Every token of theirs, and so each method that they call.
    mentioned: HashSet<String>,
}

/// The solution's own file is first, and a neighbour's declaration wins over that of a later one.
pub fn select<'a>(files: &'a [GoFile<'a>], plan: &CallPlan, available: &Available) -> Vec<Selection<'a>> {
    let reserved = supplied::reserved_names(plan);
    let mut supplied: Vec<String> = supplied::structs(plan).into_iter().map(|found| found.name).collect();
    supplied.extend(reserved.clone());

    let mut selections = Vec::new();
    let mut selector = Selector::new(plan);
    let mut keeps_all = true;
    for (file_index, file) in files.iter().enumerate() {
        let foreign = Foreign::of(file, available, &supplied);
        for declaration in &file.declarations {
            let is_main = declaration.kind == Kind::Function && declaration.name() == "main";
            let is_stand_in = is_stand_in(declaration, &reserved);
            keeps_all &= file_index > 0 || (!is_stand_in && foreign.packages.is_empty());
            if !is_main && !is_stand_in && !foreign.is_alias(declaration) {
                let uses_foreign = foreign.is_used_by(declaration);
                selector.candidates.push(Candidate { file_index, file, declaration, uses_foreign, is_kept: false });
            }
        }
        let foreign_qualifiers = file.tokens.all().filter(|&index| foreign.qualifies_supplied(index)).collect();
        selections.push(Selection { file, kept: Vec::new(), foreign_qualifiers });
    }

    selector.keep_needed(keeps_all);
    for candidate in selector.candidates.iter().filter(|candidate| candidate.is_kept) {
        selections[candidate.file_index].kept.push(candidate.declaration);
    }
    // Where its brackets do not match, nobody knows what a file declares. The compiler will say what is wrong.
    if !files[0].tokens.is_balanced {
        selections[0].kept = files[0].declarations.iter().collect();
    }
    selections
}

fn is_stand_in(declaration: &Declaration, reserved: &[String]) -> bool {
    reserved.iter().any(|name| declaration.declares(name) || declaration.kind == Kind::Method(name))
}

/// A file's imports that the compiler will not be given.
struct Foreign<'a> {
    file: &'a GoFile<'a>,
    /// By the names that the file gives them.
    packages: Vec<&'a str>,
    supplied: &'a [String],
}

impl<'a> Foreign<'a> {
    fn of(file: &'a GoFile<'a>, available: &Available, supplied: &'a [String]) -> Self {
        let imports = file.imports.iter().filter(|import| import.path == "testing" || available.is_foreign(import));
        Self { file, packages: imports.map(|import| import.name).collect(), supplied }
    }

    fn is_supplied(&self, name: &str) -> bool {
        self.supplied.iter().any(|supplied| supplied == name)
    }

    fn qualifies_supplied(&self, index: usize) -> bool {
        let tokens = &self.file.tokens;
        self.packages.contains(&tokens.at(index))
            && tokens.is_qualifier(index)
            && self.is_supplied(tokens.at(index + 2))
    }

    /// `type ListNode = kit.ListNode`, with or without the `=`.
    fn is_alias(&self, declaration: &Declaration) -> bool {
        let tokens = &self.file.tokens;
        let is_short = declaration.kind == Kind::Type && (3..=4).contains(&declaration.rest().len());
        is_short
            && self.is_supplied(declaration.name())
            && self.packages.contains(&tokens.at(declaration.tokens.end - 3))
    }

    fn is_used_by(&self, declaration: &Declaration) -> bool {
        let selectors = self.file.selectors(declaration);
        selectors.iter().any(|(package, member)| self.packages.contains(package) && !self.is_supplied(member))
    }
}

impl Selector<'_> {
    fn new(plan: &CallPlan) -> Self {
        let mut called: HashSet<String> = plan.owner.iter().cloned().collect();
        match &plan.entry {
            Entry::Function(function) => called.extend([function.call.defined_as.clone()]),
            Entry::Class(class) => {
                called.extend(class.methods.iter().chain([&class.constructor]).map(|call| call.defined_as.clone()));
            }
        }
        Self { candidates: Vec::new(), wanted: called.clone(), mentioned: called }
    }

    /// Each declaration that is kept may need more, so this goes on until none is added.
    fn keep_needed(&mut self, keeps_all_of_own_file: bool) {
        let mut has_grown = true;
        while has_grown {
            has_grown = false;
            for index in 0..self.candidates.len() {
                let candidate = &self.candidates[index];
                let is_kept_anyway = keeps_all_of_own_file && candidate.file_index == 0;
                if !candidate.is_kept && (is_kept_anyway || self.is_needed(candidate)) {
                    self.keep(index);
                    has_grown = true;
                }
            }
        }
    }

    fn keep(&mut self, index: usize) {
        let Candidate { file, declaration, .. } = self.candidates[index];
        self.candidates[index].is_kept = true;
        self.wanted.extend(declaration.names.iter().filter(|_| !declaration.is_method()).map(|&name| name.into()));
        self.wanted.extend(free_names(&file.tokens, declaration).into_iter().map(String::from));
        self.mentioned.extend(declaration.tokens.clone().map(|token| file.tokens.at(token).into()));
    }

    fn is_needed(&self, candidate: &Candidate) -> bool {
        let declaration = candidate.declaration;
        match declaration.kind {
            Kind::Method(receiver) => self.wanted.contains(receiver) && self.is_needed_method(candidate, receiver),
            _ if matches!(declaration.name(), "init" | "_") => self.is_needed_initialiser(candidate),
            // Nothing that the solution's own file mentions is dropped, in case `free_names` has missed it.
            _ if candidate.file_index == 0 => declaration.names.iter().any(|name| self.mentioned.contains(*name)),
            _ => {
                let is_first = |name: &&str| self.first_file_with(name) == Some(candidate.file_index);
                declaration.names.iter().any(|name| self.wanted.contains(*name) && is_first(name))
            }
        }
    }

    /// A method may be called through an interface, and so be needed although nothing mentions it.
    fn is_needed_method(&self, method: &Candidate, receiver: &str) -> bool {
        let name = method.declaration.name();
        if method.uses_foreign && !self.mentioned.contains(name) {
            return false;
        }
        let is_of_another_type = method.file.declares(receiver)
            && self.first_file_with(receiver).is_some_and(|first| first != method.file_index);
        let is_same =
            |other: &Candidate| other.declaration.kind == Kind::Method(receiver) && other.declaration.name() == name;
        let is_in_earlier_file = self.candidates.iter().any(|other| {
            is_same(other) && other.file_index < method.file_index && (other.is_kept || other.file_index == 0)
        });
        !is_of_another_type && !is_in_earlier_file
    }

    /// An `init` matters if it may fill a variable that is kept. In the solution's own file, any that can be compiled is.
    fn is_needed_initialiser(&self, initialiser: &Candidate) -> bool {
        if initialiser.file_index == 0 && !initialiser.uses_foreign {
            return true;
        }
        let used = free_names(&initialiser.file.tokens, initialiser.declaration);
        self.candidates.iter().any(|other| {
            let is_used = other.declaration.names.iter().any(|name| used.contains(name));
            is_used
                && other.is_kept
                && other.declaration.kind == Kind::Value
                && other.file_index == initialiser.file_index
        })
    }

    fn first_file_with(&self, name: &str) -> Option<usize> {
        let found = self.candidates.iter().find(|candidate| candidate.declaration.declares(name))?;
        Some(found.file_index)
    }
}
