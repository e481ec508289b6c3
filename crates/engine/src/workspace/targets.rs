//! Turns a command's targets into solutions, each with its problem.

use super::matching::Naming;
use super::neighbours::{Folders, helpers_of};
use super::source_files::{FolderContents, definitions, is_support_file};
use super::starter::{HANDOUT_MARK, hash_of_starter, hash_without_spaces};
use super::{Entry, PassedOver, Solution, Workspace, folder_key};
use crate::language::language_of;
use anyhow::{Result, anyhow, bail, ensure};
use judge_model::problem::{FileKind, Origin, Problem, Source, name_key};
use judge_model::support::text::shortened;
use judge_model::support::{JudgeError, files};
use std::collections::{HashMap, HashSet};
use std::path::Path;
use std::sync::Arc;

#[derive(Default)]
pub struct Selection {
    pub solutions: Vec<Solution>,
    /// Files in folders that match no problem.
    pub unmatched: Vec<String>,
    /// What lies in folders, may be a solution, and cannot be judged.
    pub passed_over: Vec<PassedOver>,
    /// What went wrong with a target. The others are judged all the same.
    pub errors: Vec<JudgeError>,
}

impl Selection {
    fn add_error(&mut self, error: impl Into<JudgeError>) {
        let error = error.into();
        if !self.errors.contains(&error) {
            self.errors.push(error);
        }
    }

    fn remove_repeats(&mut self) {
        let mut seen = HashSet::new();
        self.solutions.retain(|solution| seen.insert((solution.problem.id.clone(), solution.source.path.clone())));
    }

    /// Once a student has begun a problem in one language, its starters in the others are not theirs.
    fn remove_spare_starters(&mut self) {
        let is_untouched = |solution: &Solution| {
            hash_without_spaces(&solution.source.text) == hash_of_starter(&solution.problem, solution.language)
        };
        let touched = self.solutions.iter().filter(|solution| !is_untouched(solution));
        let begun: HashSet<String> = touched.map(|solution| solution.problem.id.clone()).collect();
        self.solutions.retain(|solution| !begun.contains(&solution.problem.id) || !is_untouched(solution));
    }

    /// The problems keep the order in which they were first met.
    fn group_by_problem(&mut self) {
        let mut first_place = HashMap::new();
        for (place, solution) in self.solutions.iter().enumerate() {
            first_place.entry(solution.problem.id.clone()).or_insert(place);
        }
        self.solutions.sort_by_cached_key(|solution| first_place[&solution.problem.id]);
    }
}

impl Workspace {
    /// `forced` is the problem of every file, and `reference` takes the bundled solutions instead.
    pub fn select(&self, targets: &[String], forced: Option<&str>, reference: bool) -> Result<Selection> {
        let forced = forced.map(|name| self.problem(name)).transpose()?;
        let mut selector = Selector {
            workspace: self,
            forced,
            reference,
            selection: Selection::default(),
            folders: Folders::default(),
            named_and_unmatched: Vec::new(),
        };
        if targets.is_empty() {
            selector.add_everything()?;
        }
        for target in targets {
            if let Err(error) = selector.add_target(target) {
                selector.selection.add_error(error);
            }
        }
        selector.remove_helpers();
        let mut selection = selector.selection;
        if self.root.as_ref().is_some_and(|root| root.join(HANDOUT_MARK).exists()) {
            selection.remove_spare_starters();
        }
        for path in selector.named_and_unmatched {
            selection.add_error(anyhow!("cannot tell which problem {path} solves; name it with --problem"));
        }
        selection.remove_repeats();
        selection.group_by_problem();
        Ok(selection)
    }
}

/// A selection in the making, with the options of `Workspace::select`.
struct Selector<'a> {
    workspace: &'a Workspace,
    forced: Option<Arc<Problem>>,
    reference: bool,
    selection: Selection,
    folders: Folders,
    /// Each is an error, unless it turns out to help another target.
    named_and_unmatched: Vec<String>,
}

impl Selector<'_> {
    /// What a command means when it names no target.
    fn add_everything(&mut self) -> Result<()> {
        if let Some(problem) = self.forced.clone() {
            return self.add_problem(&problem);
        }
        if self.reference {
            self.add_all_references();
        } else if let Some(root) = &self.workspace.root {
            self.add_folder(&root.join("solutions"));
        } else {
            bail!("this is no workspace; name a solution file, or make one with `judge init`");
        }
        for error in self.workspace.broken_files() {
            self.selection.add_error(error);
        }
        Ok(())
    }

    /// A file that only helps a solution is neither a second solution nor a stray.
    fn remove_helpers(&mut self) {
        let Selection { solutions, unmatched, passed_over, .. } = &mut self.selection;
        if !solutions.iter().any(Solution::has_neighbours) {
            return;
        }
        let mut candidates = Vec::new();
        for solution in solutions.iter() {
            let is_named = self.workspace.is_named_for(Path::new(&solution.source.path), &solution.problem.id);
            candidates.push(solution.as_candidate(is_named));
        }
        let helpers = helpers_of(&candidates);
        solutions.retain(|solution| !helpers.contains(&solution.source.path));
        passed_over.retain(|file| !helpers.contains(&file.path));
        unmatched.retain(|path| !helpers.contains(path));
        self.named_and_unmatched.retain(|path| !helpers.contains(path));
    }

    fn add_target(&mut self, target: &str) -> Result<()> {
        if self.names_a_problem(target) {
            return self.add_problem(&self.workspace.problem(target)?);
        }
        let path = Path::new(target);
        if !path.exists() {
            let advice = if language_of(path).is_some() { String::new() } else { self.workspace.advice_on(target) };
            bail!("there is no file, folder or problem `{}`{advice}", shortened(target, 200));
        }
        ensure!(!self.reference, "--reference judges the bundled solutions; name a problem instead of {target}");
        if path.is_dir() {
            self.add_folder(path);
            return Ok(());
        }
        self.add_named_file(path)
    }

    fn names_a_problem(&self, target: &str) -> bool {
        if FileKind::of(target).is_some() {
            return true;
        }
        let is_id_or_number = !target.contains(['/', '.']) && self.workspace.entry(target).is_some();
        let is_pasted = self.workspace.entry_as_pasted(target).is_some() && language_of(target).is_none();
        // A folder of the same name wins, unless only a problem would do.
        (is_id_or_number || is_pasted) && (self.reference || !Path::new(target).exists())
    }

    fn add_problem(&mut self, problem: &Arc<Problem>) -> Result<()> {
        if self.reference { self.add_references(problem) } else { self.add_own_solutions(problem) }
    }

    fn add_all_references(&mut self) {
        for entry in self.workspace.entries() {
            if let Err(error) = self.add_references_if_any(entry) {
                self.selection.add_error(error);
            }
        }
    }

    fn add_references_if_any(&mut self, entry: &Entry) -> Result<()> {
        let problem = entry.load()?;
        if problem.reference.is_some() {
            self.add_references(&problem)?;
        }
        Ok(())
    }

    fn add_references(&mut self, problem: &Arc<Problem>) -> Result<()> {
        self.selection.solutions.extend(self.workspace.references(problem)?);
        Ok(())
    }

    fn add_own_solutions(&mut self, problem: &Arc<Problem>) -> Result<()> {
        let count_before = self.selection.solutions.len();
        let FolderContents { sources: paths, other_files, .. } = self.files_to_search(problem);
        for path in other_files {
            if self.workspace.entry_by_name(&path).is_some_and(|entry| entry.id == problem.id) {
                self.selection.passed_over.extend(PassedOver::by_extension(&path));
            }
        }
        let naming = self.workspace.naming_of(&paths);
        for path in paths {
            match self.solution_to(problem, &path, naming) {
                Ok(Some(solution)) => self.selection.solutions.push(solution),
                Ok(None) => {}
                Err(error) => self.selection.add_error(error),
            }
        }
        let id = &problem.id;
        ensure!(
            self.selection.solutions.len() > count_before,
            "you have no solution to {id} yet; start one with `judge new {id}`, or add --reference"
        );
        Ok(())
    }

    /// Outside a workspace, a problem's solutions are looked for in its own.
    fn files_to_search(&self, problem: &Problem) -> FolderContents {
        match (&self.workspace.root, &problem.origin) {
            (Some(root), _) | (None, Origin::Folder(root)) => self.workspace.contents_of(&root.join("solutions")),
            (None, Origin::Bundled(_)) => FolderContents::default(),
        }
    }

    /// None if the file is not for this problem. One that is, and cannot be read, is an error.
    fn solution_to(&mut self, problem: &Arc<Problem>, path: &Path, naming: Naming) -> Result<Option<Solution>> {
        let entries = &self.workspace.entries;
        let key = name_key(&problem.id);
        let folder = folder_key(path);
        // A file in another problem's own folder need not be read.
        let is_in_anothers_folder = folder != key && entries.contains_key(&folder);
        if is_in_anothers_folder && !name_key(&path.to_string_lossy()).contains(&key) {
            return Ok(None);
        }

        let source = Source::read(path);
        let defined = source.as_ref().map(definitions).unwrap_or_default();
        let has_function = defines_function(&defined, problem);
        let is_for_problem = match self.workspace.entry_for(path, &defined, naming) {
            Some(entry) => name_key(&entry.id) == key,
            // Matching knows only the workspace's problems, and this one may come from a file elsewhere.
            None => !entries.contains_key(&key) && (has_function || folder == key),
        };
        if !is_for_problem || (!has_function && is_support_file(path)) {
            return Ok(None);
        }
        Ok(Some(Solution::new(problem, source?)?.with_neighbours(path, &mut self.folders)))
    }

    fn add_folder(&mut self, folder: &Path) {
        let FolderContents { sources: paths, other_files, unreadable, compiled, .. } =
            self.workspace.contents_of(folder);
        for path in &other_files {
            let file = PassedOver::by_extension(path).or(PassedOver::by_default(path).filter(|_| paths.is_empty()));
            self.selection.passed_over.extend(file);
        }
        self.selection.passed_over.extend(unreadable);
        self.selection.passed_over.extend(compiled);
        let naming = self.workspace.naming_of(&paths);
        for path in paths {
            if let Err(error) = self.add_file_of_folder(&path, naming) {
                self.selection.add_error(error);
            }
        }
    }

    fn add_file_of_folder(&mut self, path: &Path, naming: Naming) -> Result<()> {
        let source = Source::read(path)?;
        let defined = definitions(&source);
        let problem = self.problem_of(path, &defined, naming)?;
        let has_function = problem.as_ref().is_some_and(|problem| defines_function(&defined, problem));
        if !has_function && is_support_file(path) {
            if self.workspace.entries_defined_by(&defined).len() > 1 {
                let reason = "it defines the function of several problems; name one with --problem";
                self.selection.passed_over.push(PassedOver::new(path, reason));
            }
            return Ok(());
        }
        match problem {
            Some(problem) => self.add_solution(&problem, source, path)?,
            None => self.selection.unmatched.push(files::shown(path)),
        }
        Ok(())
    }

    /// A file that is named by itself is meant as a solution, whatever it is called.
    fn add_named_file(&mut self, path: &Path) -> Result<()> {
        let source = Source::read(path)?;
        let Some(problem) = self.problem_of(path, &definitions(&source), Naming::Free)? else {
            self.selection.unmatched.push(files::shown(path));
            self.named_and_unmatched.push(files::shown(path));
            return Ok(());
        };
        self.add_solution(&problem, source, path)
    }

    fn add_solution(&mut self, problem: &Arc<Problem>, source: Source, path: &Path) -> Result<()> {
        let mut solution = Solution::new(problem, source)?.with_neighbours(path, &mut self.folders);
        if self.forced.is_none() {
            solution.rivals = self.workspace.rivals_of(&problem.id, path, &definitions(&solution.source));
        }
        self.selection.solutions.push(solution);
        Ok(())
    }

    fn problem_of(&self, path: &Path, defined: &[String], naming: Naming) -> Result<Option<Arc<Problem>>> {
        if self.forced.is_some() {
            return Ok(self.forced.clone());
        }
        self.workspace.entry_for(path, defined, naming).map(Entry::load).transpose()
    }
}

fn defines_function(defined: &[String], problem: &Problem) -> bool {
    defined.contains(&name_key(problem.signature.entry()))
}
