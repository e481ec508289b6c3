//! Finds the ways in which a submission could read or choose the answers that it is graded on.

use crate::judging::Judge;
use crate::process::Sandbox;
use crate::workspace::submission::Submission;
use crate::workspace::{Folders, Workspace};
use anyhow::Result;
use judge_model::problem::{Origin, Problem, Source};
use judge_model::support::machine_error;
use std::path::{Path, PathBuf};

const OR_WITHOUT_SANDBOX: &str = "or pass --no-sandbox if you trust every solution";

/// Fails unless the sandbox keeps solutions from the workspace, the cache and each other, or was turned off on purpose.
pub fn check_sandbox(judge: &Judge, workspace: &Workspace, submissions: &[Submission]) -> Result<()> {
    let sandbox = &judge.tools.sandbox;
    if let Sandbox::Unavailable(why) = sandbox {
        let message = format!("grade needs the sandbox, and {why}; use another machine, {OR_WITHOUT_SANDBOX}");
        return Err(machine_error(message));
    }
    for private in private_folders(judge, workspace, submissions) {
        if let Some(readable) = sandbox.exposes(&private) {
            return Err(machine_error(format!(
                "{} is under {}, which the sandbox lets solutions read; move it, {OR_WITHOUT_SANDBOX}",
                private.display(),
                readable.display()
            )));
        }
    }
    Ok(())
}

fn private_folders(judge: &Judge, workspace: &Workspace, submissions: &[Submission]) -> Vec<PathBuf> {
    let mut folders = Vec::new();
    if let Some(root) = &workspace.root {
        folders.extend([root.clone(), root.join("problems"), root.join("solutions")]);
    }
    folders.push(judge.tools.cache.root.clone());
    folders.extend(submissions.iter().flat_map(Submission::roots).filter_map(|root| root.canonicalize().ok()));
    folders
}

/// Whether a submission could have written the problems of a workspace in this folder.
pub fn is_submitted_workspace(folder: &Path, submissions: &[Submission]) -> bool {
    is_submitted(folder, submissions) || is_submitted(&folder.join("problems"), submissions)
}

/// The path of a problem's reference, if it lies within a submission.
/// The reference supplies answers, so whoever can change it can choose them.
pub fn submitted_reference(problem: &Problem, submissions: &[Submission]) -> Option<PathBuf> {
    let Origin::Folder(root) = &problem.origin else { return None };
    let path = root.join(problem.reference.as_ref()?);
    is_submitted(&path, submissions).then_some(path)
}

fn is_submitted(path: &Path, submissions: &[Submission]) -> bool {
    submissions.iter().any(|submission| submission.contains(path))
}

/// What is the teacher's or some student's, by its real path. A folder that is handed in may hold what is another's.
pub struct Belongings {
    /// The submissions, and the workspace.
    places: Vec<PathBuf>,
    /// Each reference that lies within a submission, followed by its neighbours.
    references: Vec<Vec<PathBuf>>,
}

impl Belongings {
    pub fn of(workspace: &Workspace, submissions: &[Submission]) -> Self {
        let mut places: Vec<PathBuf> = submissions.iter().filter_map(|other| other.real_path.clone()).collect();
        let mut references = Vec::new();
        if let Some(root) = &workspace.root {
            places.extend(root.canonicalize());
            for reference in workspace.entries().filter_map(|entry| entry.reference()) {
                references.extend(submitted_files_of(&root.join(reference), submissions));
            }
        }
        Self { places, references }
    }

    /// What a file of `submission` may not import, although it may lie in that file's folder.
    pub fn closed_to(&self, submission: &Submission, file: &Path) -> Vec<PathBuf> {
        let Some(own) = &submission.real_path else { return Vec::new() };
        let file = file.canonicalize().unwrap_or_default();
        let is_anothers = |place: &&PathBuf| place.starts_with(own) && !file.starts_with(place);
        let references = self.references.iter().filter(|files| files.first() != Some(&file));
        self.places.iter().filter(is_anothers).chain(references.flatten()).cloned().collect()
    }
}

/// The real paths of a reference and its neighbours. None unless it lies within a submission.
fn submitted_files_of(reference: &Path, submissions: &[Submission]) -> Option<Vec<PathBuf>> {
    let path = reference.canonicalize().ok()?;
    if !submissions.iter().filter_map(|submission| submission.real_path.as_ref()).any(|own| path.starts_with(own)) {
        return None;
    }
    let mut source = Source::read(&path).ok()?;
    Folders::default().add_neighbours(&mut source, &path);
    let neighbours = source.neighbours.iter().map(|neighbour| path.with_file_name(&neighbour.name));
    Some([path.clone()].into_iter().chain(neighbours).collect())
}
