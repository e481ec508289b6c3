//! Finds the ways in which a submission could read or choose the answers that it is graded on.

use crate::judging::Judge;
use crate::process::Sandbox;
use crate::workspace::Workspace;
use crate::workspace::submission::Submission;
use anyhow::Result;
use judge_model::problem::{Origin, Problem};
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
    folders.extend(submissions.iter().filter_map(|submission| submission.real_path.clone()));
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
