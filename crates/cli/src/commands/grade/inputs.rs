//! Opens what `grade` is given: the workspace, the submissions or an export of them, and an earlier report.

use crate::commands::console;
use crate::commands::context::{Context, current_folder};
use anyhow::{Result, ensure};
use judge_engine::course::{Export, Layout};
use judge_engine::grading::trust;
use judge_engine::language::language_of;
use judge_engine::operations::Engine;
use judge_engine::workspace::submission::Submission;
use judge_engine::workspace::{PassedOver, Workspace};
use judge_model::support::text::counted;
use std::path::{Path, PathBuf};

/// The teacher's workspace, with nothing from the `arguments`.
pub fn open_workspace(context: &Context, arguments: &[PathBuf], assignment: Option<&Path>) -> Result<Workspace> {
    let handed_in = Submission::all(arguments)?;
    let untrusted: Vec<PathBuf> = handed_in.iter().filter_map(|argument| argument.real_path.clone()).collect();
    let Engine { catalogue, cache, .. } = &context.engine;
    Ok(Workspace::open_without(graders_root(context, &handed_in, assignment)?, &untrusted, catalogue, cache))
}

/// The workspace that `-C` names, or else the assignment's folder or the current one, unless a submission could have
/// written it.
fn graders_root(context: &Context, submissions: &[Submission], assignment: Option<&Path>) -> Result<Option<PathBuf>> {
    if let Some(named) = &context.globals.workspace {
        let root = context.root()?;
        if root.is_none() {
            console::warn(&format!("{} has no problems/ folder, so only bundled problems are loaded", named.display()));
        }
        return Ok(root);
    }
    let here = current_folder()?;
    let folder = assignment.and_then(folder_with_problems).unwrap_or(here.clone());
    if trust::is_submitted_workspace(&folder, submissions) {
        let which = if folder == here { "the current folder" } else { "the assignment's folder" };
        console::note(&format!(
            "{which} is within a submission, so only bundled problems are loaded; -C names a workspace"
        ));
        return Ok(None);
    }
    Ok(Workspace::is_workspace(&folder).then_some(folder))
}

/// That of an assignment file, if it has `problems/`.
pub fn folder_with_problems(assignment: &Path) -> Option<PathBuf> {
    let folder = assignment.canonicalize().ok()?.parent()?.to_owned();
    folder.join("problems").is_dir().then_some(folder)
}

/// One for each argument. Also gives the arguments that may hold a solution and cannot be graded, as an archive cannot.
pub fn named_submissions(arguments: &[PathBuf]) -> Result<(Vec<Submission>, Vec<PassedOver>)> {
    let mut paths = Vec::new();
    let mut passed_over = Vec::new();
    for path in arguments {
        // A pattern such as `students/*` also catches the odd README.
        if path.is_file() && language_of(path).is_none() {
            passed_over.extend(PassedOver::by_extension(path));
            let path = path.display();
            console::warn(&format!("{path} is neither a folder nor a solution file, and is passed over"));
        } else {
            paths.push(path.clone());
        }
    }
    ensure!(!paths.is_empty(), "nothing to judge: give a folder for each submission, and unpack any archive first");
    let layout = match arguments {
        [folder] => Layout::of_folder(folder),
        entries => Layout::by_names(entries),
    };
    if let Some(layout) = layout {
        let (description, name) = (layout.description(), layout.name());
        console::warn(&format!("this looks like {description}; --assignment FILE or --layout {name} reads it as one"));
    }
    Ok((Submission::all(&paths)?, passed_over))
}

pub fn warn_if_unread(submission: &Submission) {
    let path = submission.path.display();
    if submission.is_link() {
        console::warn(&format!("{path} is a link, and is not followed; write it with a final / to trust it"));
    } else if submission.path.is_dir()
        && let Err(error) = submission.path.read_dir()
    {
        console::warn(&format!("cannot read {path}: {error}; its solutions count as missing"));
    }
}

/// Says what the export was taken for, and what it cannot tell.
pub fn announce_export(export: &Export, has_deadline: bool) {
    let students = &export.class.students;
    let handed_in = students.iter().filter(|student| student.handed_in).count();
    let late = students.iter().filter(|student| student.late).count();
    let mut line = format!("reading {}", export.layout.description());
    if export.layout == Layout::Single {
        line += "; if it is a class's, give --layout folders";
    } else {
        line += &format!(": {} handed in work", counted(handed_in, "student"));
        if late > 0 {
            line += &format!(", {late} of them late");
        }
        if handed_in < students.len() {
            line += &format!(", and {} did not", students.len() - handed_in);
        }
    }
    console::note(&line);

    let has_worksheet = students.iter().any(|student| student.roster.is_of_moodle());
    match export.layout {
        Layout::Gradescope | Layout::Classroom if !has_deadline => {
            console::note("no work is marked late, because the assignment has no \"due\"");
        }
        Layout::Moodle if !has_worksheet => {
            console::note("no work is marked late, because only the grading worksheet tells; give it as --roster");
        }
        _ => {}
    }
}
