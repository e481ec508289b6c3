//! `init --assignment`: a practice folder for the class, with the assignment's problems.

use crate::commands::context::Context;
use crate::commands::{console, grade};
use crate::report::practice;
use anyhow::{Result, ensure};
use judge_engine::course::{Assignment, Handout};
use judge_engine::workspace::starter::HANDOUT_MARK;
use judge_model::problem::Source;
use judge_model::support::files;
use std::path::Path;

const MARK: &str = "This folder is a handout, so `run` and `submit` pass over the starters that you do not use.\n";

/// The files of the handout, with their paths from `root`.
pub fn files_of(context: &Context, assignment: &Path, root: &Path) -> Result<Vec<Source>> {
    // Whatever is in the folder goes to the class, and an old file would stand in for a new one.
    ensure!(
        root.read_dir().ok().is_none_or(|mut entries| entries.next().is_none()),
        "{} is not empty; name a new folder for the handout, as in `judge init handout --assignment FILE`",
        files::shown(root)
    );
    let workspace = match (&context.globals.workspace, grade::folder_with_problems(assignment)) {
        (None, Some(folder)) => context.engine.workspace(Some(folder)),
        _ => context.workspace()?,
    };
    let assignment = Assignment::read(assignment, &workspace)?;
    let handout = Handout::of(&assignment, &workspace, &context.judge())?;

    let mut files = vec![
        Source::new("README.md".into(), practice::handout_page(&assignment, &handout)),
        Source::new(HANDOUT_MARK.into(), MARK.into()),
    ];
    for problem in handout.problems {
        if let Some(rules) = problem.rules {
            console::warn(&format!("{rules} is needed to judge its problem; see that it gives no solution away"));
        }
        files.extend(problem.files);
    }
    Ok(files)
}
