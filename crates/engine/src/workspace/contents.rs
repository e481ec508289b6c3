//! Finds the solutions in an untrusted folder, and accounts for its other files.
//! Nothing in one is followed, obeyed or taken for a problem.

use super::matching::Naming;
use super::neighbours::{Candidate, Folders, helpers_of};
use super::source_files::{FolderContents, definitions, has_solution_class, holds_source, is_support_file};
use super::submission::Submission;
use super::{PassedOver, Workspace};
use judge_model::problem::{Problem, Source, name_key};
use judge_model::support::files;
use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Default)]
pub struct Contents {
    /// The source files, in a stable order.
    pub files: Vec<SubmittedFile>,
    /// Those with a name such as `lib.rs`, which count only if they define a required problem's function.
    support_files: Vec<SubmittedFile>,
    /// The paths of the files that solutions import, as they are shown. These are support files, and are never named.
    helpers: HashSet<String>,
    pub unjudged: Vec<Unjudged>,
}

pub struct SubmittedFile {
    pub path: PathBuf,
    /// The id of the problem that it is for.
    pub problem: Option<String>,
    /// The `name_key` of each function and class in it.
    defined: Vec<String>,
    has_solution_class: bool,
    /// The paths of the files that it imports, as they are shown.
    neighbours: Vec<String>,
    /// False for a link, a pipe or a device, which is never opened.
    pub is_ordinary: bool,
}

/// A file or a folder that is not judged.
pub struct Unjudged {
    pub file: PassedOver,
    /// The id of the problem that its name tells.
    pub problem: Option<String>,
    chance: Chance,
}

/// How likely something is to hold a solution that is lost.
#[derive(Clone, Copy, PartialEq)]
enum Chance {
    /// Source code or an archive. It counts as lost if it is named for a problem, or if one is missing.
    Good,
    /// It counts as lost if a problem that it may be for is missing.
    Fair,
    /// It is not even named unless a problem is missing.
    Remote,
    /// It was read, and is not what is required.
    None,
}

impl Contents {
    pub fn of(submission: &Submission, workspace: &Workspace) -> Self {
        let mut contents = Self::default();
        if submission.is_link() {
            return contents;
        }
        let folder = FolderContents::of(&submission.path);
        let naming = workspace.naming_of(&folder.sources);
        let mut folders = submission.path.is_dir().then(Folders::default);
        for path in folder.sources {
            if is_rules_file(path.strip_prefix(&submission.path).unwrap_or(&path)) {
                contents.pass_over(PassedOver::new(&path, "it lies among rules files"), None, Chance::Remote);
                continue;
            }
            let file = SubmittedFile::examine(path, workspace, naming, folders.as_mut());
            if file.may_only_serve_its_project(workspace) {
                contents.support_files.push(file);
            } else {
                contents.files.push(file);
            }
        }
        contents.set_helpers_aside(workspace);
        contents.prefer_files_outside(&submission.path.join("problems"));
        for path in folder.other_files {
            contents.add_other_file(&path, workspace);
        }
        for path in folder.skipped.iter().filter(|path| holds_source(path)) {
            let reason = "the judge skips what has this name; rename it to have it judged";
            contents.pass_over(PassedOver::new(path, reason), None, Chance::Fair);
        }
        for compiled in folder.compiled {
            contents.pass_over(compiled, None, Chance::None);
        }
        for unreadable in folder.unreadable {
            contents.pass_over(unreadable, None, Chance::Good);
        }
        contents
    }

    fn pass_over(&mut self, file: PassedOver, problem: Option<String>, chance: Chance) {
        self.unjudged.push(Unjudged { file, problem, chance });
    }

    fn set_helpers_aside(&mut self, workspace: &Workspace) {
        if self.files.iter().all(|file| file.neighbours.is_empty()) {
            return;
        }
        let candidates: Vec<Candidate> = self.files.iter().filter_map(|file| file.as_candidate(workspace)).collect();
        self.helpers.extend(helpers_of(&candidates));
        self.support_files.extend(self.files.extract_if(.., |file| self.helpers.contains(&file.shown())));
    }

    /// Some repositories keep their solutions in `problems/`, and a copy of a workspace may keep references there.
    fn prefer_files_outside(&mut self, problems: &Path) {
        let outside = self.files.iter().filter(|file| !file.path.starts_with(problems));
        let answered: HashSet<String> = outside.filter_map(|file| file.problem.clone()).collect();
        for file in std::mem::take(&mut self.files) {
            if file.path.starts_with(problems) && file.problem.as_ref().is_some_and(|id| answered.contains(id)) {
                let reason = "a file outside problems/ answers the same problem";
                self.pass_over(PassedOver::new(&file.path, reason), file.problem, Chance::None);
            } else {
                self.files.push(file);
            }
        }
    }

    fn add_other_file(&mut self, path: &Path, workspace: &Workspace) {
        let problem = workspace.entry_by_name(path).map(|entry| entry.id.clone());
        if let Some(file) = PassedOver::by_extension(path) {
            self.pass_over(file, problem, Chance::Good);
        } else if path.is_symlink() && path.is_dir() {
            self.pass_over(PassedOver::new(path, "it is a link, and is not followed"), problem, Chance::Fair);
        } else if let Some(file) = PassedOver::by_default(path) {
            let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
            let has_solutions_name = name.starts_with("solution") || workspace.is_named_in(&name);
            self.pass_over(file, problem, if has_solutions_name { Chance::Fair } else { Chance::Remote });
        }
    }

    /// Settles what each file is for, once the assignment is known. `required` also has the ids of broken problems.
    pub fn fit_to(&mut self, workspace: &Workspace, assigned: &[Arc<Problem>], required: &[String]) {
        let answered = self.answered();
        for file in self.files.iter_mut().filter(|file| file.problem.is_none()) {
            file.problem = file.only_fit_among(assigned).filter(|id| !answered.contains(id));
        }
        self.set_helpers_aside(workspace);
        let answered = self.answered();
        for mut file in std::mem::take(&mut self.support_files) {
            file.problem = file.only_fit_among(assigned).filter(|id| !answered.contains(id));
            if file.problem.is_some() {
                self.files.push(file);
            } else {
                let reason = "its name is that of a file which only serves its project, and no problem needs it";
                self.pass_over(PassedOver::new(&file.path, reason), None, Chance::None);
            }
        }
        // A solution that was found only now has helpers too.
        self.helpers
            .extend(self.files.iter().filter(|file| file.problem.is_some()).flat_map(|file| file.neighbours.clone()));
        self.files.retain(|file| file.problem.is_some() || !self.helpers.contains(&file.shown()));
        for file in &self.files {
            if let Some(id) = file.problem.as_ref().filter(|id| !required.contains(id)) {
                let file = PassedOver::new(&file.path, format!("it is for {id}, which is not required"));
                self.unjudged.push(Unjudged { file, problem: Some(id.clone()), chance: Chance::None });
            }
        }
        self.unjudged.retain(|other| !self.helpers.contains(&other.file.path));
        self.weigh_unjudged(required);
    }

    fn answered(&self) -> HashSet<String> {
        self.files.iter().filter_map(|file| file.problem.clone()).collect()
    }

    fn weigh_unjudged(&mut self, required: &[String]) {
        let answered = self.answered();
        let missing: Vec<&String> = required.iter().filter(|id| !answered.contains(*id)).collect();
        self.unjudged.retain_mut(|Unjudged { file, problem, chance }| {
            let may_fill_a_gap = match problem {
                Some(id) => missing.contains(&&*id),
                None => !missing.is_empty() || answered.is_empty(),
            };
            file.may_be_solution = match chance {
                Chance::Good => may_fill_a_gap || problem.is_some(),
                Chance::Fair => may_fill_a_gap,
                Chance::Remote | Chance::None => false,
            };
            may_fill_a_gap || *chance != Chance::Remote
        });
    }
}

/// A copy of a workspace holds rules files, which are named as solutions are. The path is from the submission.
fn is_rules_file(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("rules")) && path.iter().any(|name| name == "problems")
}

impl SubmittedFile {
    /// A file that cannot be read is still matched by its name, so that its result can say what is wrong.
    fn examine(path: PathBuf, workspace: &Workspace, naming: Naming, folders: Option<&mut Folders>) -> Self {
        let is_ordinary = fs::symlink_metadata(&path).is_ok_and(|file| file.is_file());
        let mut source = Source::new(files::shown(&path), String::new());
        if is_ordinary && let Ok(read) = Source::read(&path) {
            source = read;
        }
        if let Some(folders) = folders {
            folders.add_neighbours(&mut source, &path);
        }
        let defined = definitions(&source);
        let problem = workspace.entry_for(&path, &defined, naming).map(|entry| entry.id.clone());
        Self {
            path,
            problem,
            defined,
            has_solution_class: has_solution_class(&source),
            neighbours: source.neighbour_paths(),
            is_ordinary,
        }
    }

    fn as_candidate(&self, workspace: &Workspace) -> Option<Candidate<'_>> {
        let problem = self.problem.as_ref()?;
        Some(Candidate {
            path: self.shown(),
            neighbours: self.neighbours.clone(),
            problem,
            has_function: self.defined.contains(&workspace.entry(problem)?.function_key),
            has_solution_class: self.has_solution_class,
            is_named_for_problem: workspace.is_named_for(&self.path, problem),
        })
    }

    fn may_only_serve_its_project(&self, workspace: &Workspace) -> bool {
        let entry = self.problem.as_ref().and_then(|id| workspace.entry(id));
        let has_function = entry.is_some_and(|entry| self.defined.contains(&entry.function_key));
        !has_function && is_support_file(&self.path)
    }

    /// Several problems may share a function's name where only one of them is assigned. This gives that one's id.
    fn only_fit_among(&self, assigned: &[Arc<Problem>]) -> Option<String> {
        let is_defined = |problem: &&Arc<Problem>| self.defined.contains(&name_key(problem.signature.entry()));
        let fitting: Vec<&Arc<Problem>> = assigned.iter().filter(is_defined).collect();
        if let [only] = fitting[..] { Some(only.id.clone()) } else { None }
    }

    pub fn shown(&self) -> String {
        files::shown(&self.path)
    }
}
