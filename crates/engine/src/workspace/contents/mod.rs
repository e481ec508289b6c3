//! Finds the solutions in an untrusted folder, and accounts for its other files.
//! Nothing in one is followed, obeyed or taken for a problem. `fitting` then settles which files count.

mod fitting;
mod submitted_file;

pub use fitting::Asked;
pub use submitted_file::SubmittedFile;

use super::neighbours::{Candidate, Folders, helpers_of};
use super::source_files::holds_source;
use super::submission::Submission;
use super::{PassedOver, Workspace};
use std::collections::HashSet;
use std::path::Path;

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
    /// It was handed in, and could not be read.
    Certain,
    /// Source code or an archive. It counts as lost if it is named for a problem, or if one is missing.
    Good,
    /// It counts as lost if a problem that it may be for is missing.
    Fair,
    /// It is not even named unless a problem is missing.
    Remote,
    /// It answers a required problem, and another file counts in its place.
    Displaced,
    /// It was read, and is not what is required.
    None,
}

impl Unjudged {
    /// Whether the mark for its problem might have been another with it.
    pub fn bears_on_mark(&self) -> bool {
        self.file.may_be_solution || self.chance == Chance::Displaced
    }
}

impl Contents {
    pub fn of(submission: &Submission, workspace: &Workspace) -> Self {
        let mut contents = Self::default();
        for root in submission.roots() {
            contents.add_root(root, submission, workspace);
        }
        for file in &submission.unread {
            let problem = workspace.entry_by_name(Path::new(&file.path)).map(|entry| entry.id.clone());
            contents.pass_over(file.clone(), problem, Chance::Certain);
        }
        contents
    }

    fn add_root(&mut self, root: &Path, submission: &Submission, workspace: &Workspace) {
        let folder = workspace.contents_of(root);
        let naming = workspace.naming_of(&folder.sources);
        let mut folders = root.is_dir().then(Folders::default);
        for path in folder.sources {
            let within = path.strip_prefix(root).unwrap_or(&path);
            if is_rules_file(within) {
                self.pass_over(PassedOver::new(&path, "it lies among rules files"), None, Chance::Remote);
                continue;
            }
            let file = SubmittedFile::examine(&path, within, submission, workspace, naming, folders.as_mut());
            if file.may_only_serve_its_project(workspace) {
                self.support_files.push(file);
            } else {
                self.files.push(file);
            }
        }
        self.set_helpers_aside(workspace);
        self.prefer_files_outside(&root.join("problems"));
        for path in folder.other_files.iter().filter(|path| !submission.archives.contains(path)) {
            self.add_other_file(path, workspace);
        }
        // `judge init` makes `.judge`, which holds no solution.
        for path in folder.skipped.iter().filter(|path| !path.ends_with(".judge") && holds_source(path)) {
            let reason = "the judge skips what has this name; rename it to have it judged";
            self.pass_over(PassedOver::new(path, reason), None, Chance::Fair);
        }
        for compiled in folder.compiled {
            self.pass_over(compiled, None, Chance::None);
        }
        for unreadable in folder.unreadable {
            self.pass_over(unreadable, None, Chance::Good);
        }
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
        self.support_files.extend(self.files.extract_if(.., |file| self.helpers.contains(&file.key())));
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
}

/// A copy of a workspace holds rules files, which are named as solutions are. The path is from the submission.
fn is_rules_file(path: &Path) -> bool {
    path.parent().is_some_and(|folder| folder.ends_with("rules")) && path.iter().any(|name| name == "problems")
}
