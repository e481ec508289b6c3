//! `init`: a practice folder. The `.in` files beside this one are its templates.

use super::console;
use super::context::Context;
use super::list::read_progress;
use crate::Schemas;
use crate::report::practice;
use anyhow::{Result, ensure};
use judge_engine::history::now;
use judge_model::driver::PRELUDE;
use judge_model::support::text::{printable_line, shell_word};
use judge_model::support::{Exit, files, machine_error};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const FOLDERS: [&str; 2] = ["solutions", "problems"];

/// The path and the text of each file of a practice folder.
fn standard_files(schemas: &Schemas) -> Vec<(&'static str, &'static str)> {
    vec![
        (".gitignore", "/target\n/Cargo.lock\n__pycache__\n"),
        ("Cargo.toml", include_str!("manifest.toml.in")),
        (".judge/problem.schema.json", schemas.problem),
        (".judge/cases.schema.json", schemas.cases),
        (".judge/editor/build.rs", include_str!("build.rs.in")),
        (".judge/editor/lib.rs", include_str!("lib.rs.in")),
        (".judge/editor/prelude.rs", PRELUDE),
    ]
}

const FIRST_STEPS: &str = "  judge watch    practise: it offers a problem, and judges your file on every save
  judge list     choose a problem yourself, then `judge show ID` and `judge new ID`
";

/// Make a practice folder, or add what one lacks
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge init practice    a new folder
  judge init             the current one; no file is ever overwritten")]
pub struct Args {
    /// The folder [default: the current one]
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let root = self.folder.or(context.globals.workspace.clone()).unwrap_or(".".into());
        let name = files::shown(&root);
        let added: String = fill(&root, &context.schemas)?.iter().map(|path| format!("  {path}\n")).collect();
        let heading = match &*added {
            "" => format!("{name} is a practice folder already, and lacks nothing."),
            _ => format!("Added to {}:", if name == "." { "this folder" } else { &name }),
        };
        let enter = if name == "." { String::new() } else { format!("  cd {}\n", printable_line(&shell_word(&name))) };
        console::print(&format!("{}\n{added}\nNext:\n{enter}{FIRST_STEPS}", printable_line(&heading)));
        if fs::read_to_string(root.join("Cargo.toml")).is_ok_and(|manifest| !manifest.contains(".judge/editor")) {
            console::note("your own Cargo.toml is kept, so rust-analyzer sees only the solutions that it names");
        }
        Ok(Exit::Accepted)
    }
}

/// Makes what is missing, and names it.
fn fill(root: &Path, schemas: &Schemas) -> Result<Vec<String>> {
    for folder in [root.to_owned(), root.join(FOLDERS[0]), root.join(FOLDERS[1]), root.join(".judge")] {
        let name = files::shown(&folder);
        ensure!(folder.is_dir() || !folder.exists(), "{name} is a file; move it, or choose another folder");
    }
    let mut added = Vec::new();
    for folder in FOLDERS.iter().filter(|folder| !root.join(folder).is_dir()) {
        fs::create_dir_all(root.join(folder)).map_err(|error| cannot_write(&root.join(folder), &error))?;
        added.push(format!("{folder}/"));
    }
    for (path, text) in standard_files(schemas) {
        if write_if_missing(&root.join(path), text)? {
            added.push(path.to_string());
        }
    }
    Ok(added)
}

/// Whether it wrote the file. Whatever has that name is left alone, even a link that leads nowhere.
pub fn write_if_missing(path: &Path, text: &str) -> Result<bool> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    let written = match File::create_new(path) {
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        // Half a file would be taken for the user's own, and never be mended.
        file => file.and_then(|mut file| file.write_all(text.as_bytes()).inspect_err(|_| _ = fs::remove_file(path))),
    };
    written.map(|()| true).map_err(|error| cannot_write(path, &error))
}

fn cannot_write(path: &Path, error: &io::Error) -> anyhow::Error {
    machine_error(format!(
        "cannot make {}: {error}; see that its folder is writable and the disk has room",
        files::shown(path)
    ))
}

/// What bare `judge` says.
pub fn welcome(context: &Context) -> Result<Exit> {
    let (text, exit) = if context.root()?.is_some() {
        let (progress, exit) = read_progress(context)?;
        let next: Vec<_> = progress.agenda().into_iter().take(1).collect();
        (format!("{}\n{}\nOr:\n", practice::tally(&progress.standings), practice::agenda(&next, now())), exit)
    } else {
        let text = "Practise LeetCode-style problems offline. Begin with a folder for your work:
  judge init practice
  cd practice\n";
        (text.into(), Exit::Accepted)
    };
    console::print(&format!("{text}{FIRST_STEPS}\n`judge --help` lists every command.\n"));
    Ok(exit)
}
