//! Gives each file under `problems/` to the problem that it is for, and accounts for those that are for none.

use super::Folders;
use super::index::{self, Definition};
use super::problem_files::{ProblemsFile, Role, Unused, survey};
use super::saved_files::neighbours_of;
use super::stored::StoredFile;
use super::{Entry, PassedOver, Workspace};
use crate::language::{defined_rules, rules_language_of, rules_path_in};
use anyhow::anyhow;
use judge_model::problem::{Content, Document, Source, extends_a_problem, id_in_file_name, name_key, rules_path};
use judge_model::support::{JudgeError, files};
use std::path::{Path, PathBuf};

/// A name that is this many edits from a problem's id is taken to mean that problem.
const MOST_TYPOS: usize = 2;

/// What lies under `problems/` and serves no problem.
#[derive(Default)]
pub struct Leftovers {
    /// Any problem may be incomplete for want of these.
    pub errors: Vec<JudgeError>,
    unused: Vec<(PathBuf, Unused)>,
}

/// How much of what is unused a command speaks of.
#[derive(Clone, Copy, PartialEq)]
pub enum Detail {
    /// What somebody may have expected to be part of a problem.
    Surprises,
    /// Those, and what may be a solution.
    WithSources,
    Everything,
}

impl Workspace {
    pub(super) fn read_problems(&mut self, root: &Path, untrusted: &[PathBuf]) {
        let (json_files, others): (Vec<_>, Vec<_>) =
            survey(&root.join("problems"), untrusted).into_iter().partition(|file| matches!(file.role, Role::Json));
        let mut cases_files = Vec::new();
        let paths: Vec<PathBuf> = json_files.into_iter().map(|file| file.path).collect();
        let summaries = index::summaries(&paths, &self.catalogue, &self.cache);
        for (path, summary) in paths.into_iter().zip(summaries) {
            match summary {
                Some(summary) => {
                    let id = summary.heading.id.clone();
                    self.entry_or_new(&id).add_definition(Definition::indexed(path, summary), root);
                }
                None => cases_files.extend(self.read_json_file(root, &path)),
            }
        }
        // These name a problem, so every problem must be known first.
        for file in cases_files {
            self.add_cases_file(file);
        }
        for ProblemsFile { path, role } in others {
            let name = files::shown(&path);
            match role {
                Role::Rules => self.add_rules_file(path),
                Role::Misnamed { id, meant } => {
                    self.add_fault(&id, format!("{name} is not used; the judge reads it only as {meant}"));
                }
                Role::Unreadable(why) => {
                    let error = anyhow!("cannot read {name}, which may hold cases: {why}; mend it, or move it away");
                    self.leftovers.errors.push(error.into());
                }
                Role::Unused(Unused::Source) => match self.place_of_misplaced_rules(root, &path) {
                    Some(meant) => {
                        let fault = format!("{name} is not used; the judge reads it only as {meant}");
                        self.add_fault(id_in_file_name(&name), fault);
                    }
                    None => self.leftovers.unused.push((path, Unused::Source)),
                },
                Role::Unused(why) => self.leftovers.unused.push((path, why)),
                Role::Json => {}
            }
        }
    }

    /// Takes a problem file, and gives back a cases file.
    fn read_json_file(&mut self, root: &Path, path: &Path) -> Option<StoredFile> {
        let from_root = path.strip_prefix(root).unwrap_or(path).to_string_lossy();
        // The checkout holds every bundled problem, and an unedited one need not be parsed.
        if let Some(indexed) = self.catalogue.problem_at(&from_root)
            && self.catalogue.shipped_file(&from_root).is_some_and(|shipped| holds_exactly(path, shipped))
            && let Some(entry) = self.entries.get_mut(&name_key(&indexed.heading.id))
        {
            entry.home = Some(root.into());
            return None;
        }
        let file = StoredFile::read(path, &self.cache);
        if extends_a_problem(&from_root) {
            return Some(file);
        }
        self.entry_or_new(file.document.id()).add_definition(Definition::read(file), root);
        None
    }

    fn add_cases_file(&mut self, file: StoredFile) {
        let path = &file.document.path;
        let extended = file.document.id();
        let named = id_in_file_name(path);
        let exists = self.entries.get(&name_key(extended)).is_some_and(|entry| entry.is_defined());
        let is_named_for_another = name_key(named) != name_key(extended) && self.entries.contains_key(&name_key(named));
        if exists && is_named_for_another {
            self.leftovers.unused.push((path.into(), Unused::ForAnother));
        }
        let meant = if is_named_for_another { named } else { extended };
        if !exists && let Some(entry) = self.entry_like(meant) {
            let fault = match file.document.content() {
                Content::Broken { message, .. } => message.clone(),
                _ => format!(
                    "{path}: it extends `{extended}`, and there is no such problem; did you mean `{}`?",
                    entry.id
                ),
            };
            return entry.add_fault(fault);
        }
        self.entry_or_new(file.document.id()).add_extension(file);
    }

    fn add_rules_file(&mut self, path: PathBuf) {
        let name = files::shown(&path);
        let id = id_in_file_name(&name);
        let Some(entry) = self.entries.get_mut(&name_key(id)) else {
            if Source::read(&path).is_ok_and(|source| defined_rules(&source).is_empty()) {
                return self.leftovers.unused.push((path, Unused::NoRules));
            }
            let fault =
                format!("{name} is a rules file, and there is no problem `{id}`; name it for one, or remove it");
            return self.add_fault(id, fault);
        };
        if entry.home.is_some() {
            return entry.add_rules(path);
        }
        // It would take the place of the bundled rules, on which the bundled constraints rely.
        let shipped = self.catalogue.shipped_file(&rules_path(&entry.id));
        if shipped.is_none() || shipped != files::read_bytes(&path, 1).as_deref().ok() {
            let id = &entry.id;
            entry.add_fault(format!(
                "{name} is not used, because this workspace does not define {id}; add problems/{id}.json, or remove it"
            ));
        }
    }

    /// Where a file outside `rules/` belongs, if it is named for one of the workspace's problems and has rules in it.
    fn place_of_misplaced_rules(&self, root: &Path, path: &Path) -> Option<String> {
        let entry = self.entries.get(&name_key(id_in_file_name(&path.to_string_lossy())))?;
        let is_reference = entry.reference().is_some_and(|reference| root.join(reference) == path);
        if entry.home.is_none() || is_reference {
            return None;
        }
        let language = rules_language_of(path)?;
        let text = Source::read(path).ok()?.text;
        // A solution may have a helper called `check`.
        let has_entry = language.definitions(&text).contains(&entry.function_key);
        if has_entry || language.looks_like_solution(&text) || language.defined_rules(&text).is_empty() {
            return None;
        }
        Some(rules_path_in(language, &entry.id))
    }

    /// It stops the problem that `id` means. If it means none, it is an error of the whole workspace.
    fn add_fault(&mut self, id: &str, message: String) {
        match self.entry_like(id) {
            Some(entry) if name_key(&entry.id) == name_key(id) => entry.add_fault(message),
            Some(entry) => entry.add_fault(format!("{message}; did you mean `{}`?", entry.id)),
            None => self.leftovers.errors.push(anyhow!(message).into()),
        }
    }

    /// The problem with this id, or with one that it misspells.
    fn entry_like(&mut self, id: &str) -> Option<&mut Entry> {
        let key = name_key(id);
        let most_typos = MOST_TYPOS.min(key.len() / 4);
        let defined = self.entries.iter_mut().filter(|(_, entry)| entry.is_defined());
        let near = defined.filter(|(other, _)| other.len().abs_diff(key.len()) <= most_typos);
        let with_typos = near.map(|(other, entry)| (strsim::damerau_levenshtein(other, &key), entry));
        let (typos, entry) = with_typos.min_by_key(|(typos, entry)| (*typos, entry.home.is_none()))?;
        (typos <= most_typos).then_some(&mut **entry)
    }

    /// The files under `problems/` that do no harm, and that no problem uses.
    pub fn unused_files(&self, detail: Detail) -> Vec<PassedOver> {
        let Some(root) = &self.root else { return Vec::new() };
        if self.leftovers.unused.is_empty() {
            return Vec::new();
        }
        let references: Vec<PathBuf> =
            self.entries().filter_map(Entry::reference).map(|path| root.join(path)).collect();
        let mut helpers = Vec::new();
        for reference in references.iter().filter(|path| path.starts_with(root.join("problems"))) {
            helpers.extend(neighbours_of(reference, &mut Folders::default()));
        }
        let mut unused = Vec::new();
        for (path, why) in self.leftovers.unused.iter().filter(|(path, _)| !helpers.contains(path)) {
            let is_wanted = match why {
                Unused::Routine | Unused::ToolsFolder => detail == Detail::Everything,
                Unused::Source => detail != Detail::Surprises && !references.contains(path),
                // A subfolder may hold a solution with its inputs.
                Unused::Other => detail != Detail::Surprises || path.parent() == Some(&root.join("problems")),
                Unused::SetAside | Unused::ForAnother | Unused::NoRules => true,
            };
            if is_wanted {
                unused.push(PassedOver::new(path, why.reason()));
            }
        }
        unused
    }
}

fn holds_exactly(path: &Path, bytes: &[u8]) -> bool {
    let has_that_size = path.metadata().is_ok_and(|file| file.len() == bytes.len() as u64);
    has_that_size && files::read_bytes(path, Document::LARGEST_MB).is_ok_and(|read| read == bytes)
}
