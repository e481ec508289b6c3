//! Chooses the declarations that are compiled.
//!
//! A file loses its `main`, and its stand-ins for what the judge supplies. If it has those, or tests, or imports what
//! is not there, it also loses whatever the solution does not need. A neighbour gives only what the solution needs.

use super::foreign::Foreign;
use super::imports::Available;
use super::neighbours::HEAP_METHODS;
use super::source::{Declaration, GoFile, Kind, free_names};
use super::supplied;
use judge_model::driver::plan::{CallPlan, Entry};
use std::collections::{HashMap, HashSet};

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
    needs_foreign: bool,
}

/// What a kept declaration does, and what makes another one needed.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Use<'a> {
    /// It has this word anywhere.
    Mentions(&'a str),
    /// It takes this name from the package, or declares it.
    Needs(&'a str),
    /// It is this variable, of the file with this index.
    IsVariable(usize, &'a str),
}

/// The solution's own file is first, and a neighbour's declaration wins over that of a later one.
pub fn select<'a>(files: &'a [GoFile<'a>], plan: &CallPlan, available: &Available) -> Vec<Selection<'a>> {
    let reserved = supplied::reserved_names(plan);
    let mut supplied: Vec<String> = supplied::structs(plan).into_iter().map(|found| found.name).collect();
    supplied.extend(reserved.clone());

    let mut selections = Vec::new();
    let mut candidates = Vec::new();
    let mut keeps_own_file = true;
    for (file_index, file) in files.iter().enumerate() {
        let foreign = Foreign::of(file, available, &supplied);
        for declaration in &file.declarations {
            let is_main = declaration.kind == Kind::Function && declaration.name() == "main";
            let is_stand_in = is_stand_in(declaration, &reserved);
            if file_index == 0 && (is_stand_in || foreign.is_imported()) {
                keeps_own_file = false;
            }
            if !is_main && !is_stand_in && !foreign.is_alias(declaration) {
                let needs_foreign = foreign.is_needed_by(declaration);
                candidates.push(Candidate { file_index, file, declaration, needs_foreign });
            }
        }
        selections.push(Selection { file, kept: Vec::new(), foreign_qualifiers: foreign.qualifiers_of_supplied() });
    }

    let is_needed = needed(&candidates, plan, keeps_own_file);
    for (candidate, _) in candidates.iter().zip(is_needed).filter(|(_, is_needed)| *is_needed) {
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

/// For each candidate, whether the driver's calls lead to it.
fn needed(candidates: &[Candidate], plan: &CallPlan, keeps_own_file: bool) -> Vec<bool> {
    let mut waiting = by_use(candidates);
    let mut pending = Vec::new();
    for (index, candidate) in candidates.iter().enumerate().filter(|(_, candidate)| candidate.file_index == 0) {
        if keeps_own_file || (candidate.is_initialiser() && !candidate.needs_foreign) {
            pending.push(index);
        }
    }
    for used in called_names(plan).into_iter().flat_map(|name| [Use::Mentions(name), Use::Needs(name)]) {
        pending.extend(waiting.remove(&used).unwrap_or_default());
    }

    let mut is_needed = vec![false; candidates.len()];
    while let Some(index) = pending.pop() {
        if is_needed[index] {
            continue;
        }
        is_needed[index] = true;
        for used in candidates[index].uses() {
            pending.extend(waiting.remove(&used).unwrap_or_default());
        }
    }
    is_needed
}

fn called_names(plan: &CallPlan) -> Vec<&str> {
    let calls = match &plan.entry {
        Entry::Function(function) => vec![&function.call],
        Entry::Class(class) => class.methods.iter().chain([&class.constructor]).collect(),
    };
    calls.into_iter().map(|call| &*call.defined_as).chain(plan.owner.as_deref()).collect()
}

/// The indices of the candidates that each use makes needed.
fn by_use<'a>(candidates: &[Candidate<'a>]) -> HashMap<Use<'a>, Vec<usize>> {
    // The index of the first file that has each name, and of the first that has each method of a type.
    let mut homes = HashMap::new();
    let mut homes_of_methods = HashMap::new();
    for Candidate { file_index, declaration, .. } in candidates.iter().filter(|found| !found.declaration.is_method()) {
        for &name in &declaration.names {
            homes.entry(name).or_insert(*file_index);
        }
    }

    let mut by_use: HashMap<Use, Vec<usize>> = HashMap::new();
    for (index, candidate) in candidates.iter().enumerate() {
        let Candidate { file_index, file, declaration, needs_foreign } = *candidate;
        let names = declaration.names.iter().copied();
        let uses: Vec<Use> = match declaration.kind {
            Kind::Method(receiver) => {
                let is_of_another_type =
                    file.declares(receiver) && homes.get(receiver).is_some_and(|home| *home != file_index);
                let method = (receiver, declaration.name());
                if is_of_another_type || *homes_of_methods.entry(method).or_insert(file_index) != file_index {
                    continue;
                }
                // A method may be called through an interface, and so be needed although nothing mentions it.
                let name = declaration.name();
                let comes_with_type = file_index == 0 || file.declares(receiver) || HEAP_METHODS.contains(&name);
                vec![if comes_with_type && !needs_foreign { Use::Needs(receiver) } else { Use::Mentions(name) }]
            }
            // It may fill a variable.
            _ if candidate.is_initialiser() => {
                let used = free_names(&file.tokens, declaration);
                let home = |name: &str| if file.declares(name) { None } else { homes.get(name).copied() };
                used.into_iter().map(|name| Use::IsVariable(home(name).unwrap_or(file_index), name)).collect()
            }
            // Nothing that is mentioned is dropped from the solution's own file, in case `free_names` has missed it.
            _ if file_index == 0 => names.map(Use::Mentions).collect(),
            _ => names.filter(|name| homes.get(name) == Some(&file_index)).map(Use::Needs).collect(),
        };
        for used in uses {
            by_use.entry(used).or_default().push(index);
        }
    }
    by_use
}

impl<'a> Candidate<'a> {
    /// Whether Go runs it, although nothing can mention it.
    fn is_initialiser(&self) -> bool {
        !self.declaration.is_method() && self.declaration.names.iter().all(|name| matches!(*name, "init" | "_"))
    }

    fn uses(&self) -> HashSet<Use<'a>> {
        let Self { file_index, file, declaration, .. } = *self;
        let mut uses = HashSet::new();
        uses.extend(declaration.tokens.clone().map(|index| Use::Mentions(file.tokens.at(index))));
        uses.extend(free_names(&file.tokens, declaration).into_iter().map(Use::Needs));
        for &name in &declaration.names {
            match declaration.kind {
                Kind::Type => uses.insert(Use::Needs(name)),
                Kind::Value => uses.insert(Use::IsVariable(file_index, name)),
                Kind::Function | Kind::Method(_) => continue,
            };
        }
        // The blank name refers to nothing.
        uses.retain(|used| !matches!(used, Use::Mentions("_") | Use::Needs("_") | Use::IsVariable(_, "_")));
        uses
    }
}
