//! `init`: a practice folder. The `.in` files beside this one are its templates.

mod handout;

use super::console;
use super::context::Context;
use super::welcome::FIRST_STEPS;
use crate::Schemas;
use anyhow::{Result, ensure};
use judge_engine::workspace::starter::{make_folder, write_if_missing};
use judge_model::driver::usual_prelude;
use judge_model::support::text::{printable_line, shell_word};
use judge_model::support::{Exit, files};
use std::fs;
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 2] = ["solutions", "problems"];

/// The path and the text of each file of a practice folder.
fn standard_files<'a>(schemas: &Schemas, prelude: &'a str) -> Vec<(&'static str, &'a str)> {
    vec![
        (".gitignore", "/target\n/Cargo.lock\n__pycache__\n"),
        ("Cargo.toml", include_str!("manifest.toml.in")),
        (".judge/problem.schema.json", schemas.problem),
        (".judge/cases.schema.json", schemas.cases),
        (".judge/editor/build.rs", include_str!("build.rs.in")),
        (".judge/editor/lib.rs", include_str!("lib.rs.in")),
        (".judge/editor/prelude.rs", prelude),
    ]
}

/// Make a practice folder, or add what one lacks
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge init practice    a new folder
  judge init             the current one; no file is ever overwritten
  judge init handout --assignment hw1.json    a folder to give to a class")]
pub struct Args {
    /// The folder [default: the current one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Make a handout, with this assignment's statements, starters and visible cases
    #[arg(long, value_name = "FILE", requires = "folder")]
    assignment: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let root = self.folder.or(context.globals.workspace.clone()).unwrap_or(".".into());
        if let Some(assignment) = &self.assignment {
            return make_handout(context, assignment, &root);
        }
        let added = add_missing(&root, &context.schemas)?;
        console::print(&summary(&files::shown(&root), &added));
        let has_own_manifest =
            fs::read_to_string(root.join("Cargo.toml")).is_ok_and(|manifest| !manifest.contains(".judge/editor"));
        if has_own_manifest {
            console::note("your own Cargo.toml is kept, so rust-analyzer sees only the solutions that it names");
        }
        Ok(Exit::Accepted)
    }
}

fn make_handout(context: &Context, assignment: &Path, root: &Path) -> Result<Exit> {
    let files = handout::files_of(context, assignment, root)?;
    add_missing(root, &context.schemas)?;
    let mut text = printable_line(&format!("Wrote a handout to {}:", files::shown(root))) + "\n";
    for file in files {
        write_if_missing(&root.join(&file.path), &file.text)?;
        text += &format!("  {}\n", file.path);
    }
    console::print(&(text + "\nGive the class this folder, and keep the assignment file to yourself.\n"));
    Ok(Exit::Accepted)
}

/// Gives the path of each thing that it made.
pub fn add_missing(root: &Path, schemas: &Schemas) -> Result<Vec<String>> {
    check_is_no_file(root)?;
    for folder in FOLDERS.into_iter().chain([".judge"]) {
        check_is_no_file(&root.join(folder))?;
    }
    let mut added = Vec::new();
    for folder in FOLDERS {
        if !root.join(folder).is_dir() {
            make_folder(&root.join(folder))?;
            added.push(format!("{folder}/"));
        }
    }
    for (path, text) in standard_files(schemas, &usual_prelude()) {
        if write_if_missing(&root.join(path), text)? {
            added.push(path.to_string());
        }
    }
    Ok(added)
}

fn check_is_no_file(folder: &Path) -> Result<()> {
    let name = files::shown(folder);
    ensure!(folder.is_dir() || !folder.exists(), "{name} is a file; move it, or choose another folder");
    Ok(())
}

fn summary(folder: &str, added: &[String]) -> String {
    let is_current_folder = folder == ".";
    let heading = if added.is_empty() {
        format!("{folder} is a practice folder already, and lacks nothing.")
    } else if is_current_folder {
        "Added to this folder:".into()
    } else {
        format!("Added to {folder}:")
    };
    let mut text = printable_line(&heading) + "\n";
    for path in added {
        text += &format!("  {path}\n");
    }
    text += "\nNext:\n";
    if !is_current_folder {
        text += &format!("  cd {}\n", printable_line(&shell_word(folder)));
    }
    text + FIRST_STEPS
}
