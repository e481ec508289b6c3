//! Makes the files that a learner starts from. Nothing here overwrites a file.

use super::Workspace;
use crate::language::{LANGUAGES, Language, first_installed_language, language_of};
use anyhow::Result;
use judge_model::problem::{Problem, solutions_folder};
use judge_model::support::{files, machine_error};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// The name of a first solution's file.
pub const USUAL_NAME: &str = "mine";

/// A workspace with this file is a handout, which may have a starter in each of several languages.
pub const HANDOUT_MARK: &str = ".judge/handout";

/// A solution's file, ready to be edited.
pub struct Starter {
    pub path: PathBuf,
    /// False if the file was there already.
    pub is_new: bool,
}

impl Workspace {
    /// That of the solution which was saved last, or else the first that is installed.
    pub fn last_language(&self) -> &'static dyn Language {
        let latest = self.own_solution_files().into_iter().max_by_key(|file| saved_at(file));
        latest.and_then(language_of).unwrap_or_else(first_installed_language)
    }

    /// The learner's solutions to a problem, in a folder or in the whole workspace. The one saved last comes first.
    pub fn latest_solutions(&self, target: Option<&str>) -> Vec<PathBuf> {
        let selection = self.select(&Vec::from_iter(target.map(str::to_owned)), None, false).unwrap_or_default();
        let own = selection.solutions.iter().filter(|solution| !self.catalogue.ships(&solution.source));
        let mut files = Vec::from_iter(own.filter_map(|solution| std::path::absolute(&solution.source.path).ok()));
        files.sort_by_cached_key(|file| saved_at(file));
        files.reverse();
        files
    }
}

pub fn saved_at(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|details| details.modified()).ok()
}

/// Writes an empty solution called `name` into the problem's folder.
pub fn start_solution(root: &Path, problem: &Problem, name: &str, language: &dyn Language) -> Result<Starter> {
    let path = root.join(starter_path(problem, name, language));
    let is_new = write_if_missing(&path, &language.starter(&problem.signature.for_solution()))?;
    Ok(Starter { path, is_new })
}

/// Removes the solutions called `name` that are still as `start_solution` wrote them.
pub fn remove_untouched(root: &Path, problem: &Problem, name: &str) {
    for language in LANGUAGES {
        let path = root.join(starter_path(problem, name, *language));
        if fs::read_to_string(&path).is_ok_and(|text| hash_without_spaces(&text) == hash_of_starter(problem, *language))
        {
            _ = fs::remove_file(path);
        }
    }
}

/// From the workspace.
pub fn starter_path(problem: &Problem, name: &str, language: &dyn Language) -> String {
    format!("{}/{name}.{}", solutions_folder(&problem.id), language.extensions()[0])
}

/// The same for two texts that differ only in their white space, which an editor may change on saving.
pub(super) fn hash_without_spaces(text: &str) -> blake3::Hash {
    blake3::hash(text.split_whitespace().collect::<String>().as_bytes())
}

/// That of a starter which nobody has touched.
pub(super) fn hash_of_starter(problem: &Problem, language: &dyn Language) -> blake3::Hash {
    hash_without_spaces(&language.starter(&problem.signature.for_solution()))
}

/// Whether it wrote the file. Whatever has that name is left alone, even a link that leads nowhere.
pub fn write_if_missing(path: &Path, text: &str) -> Result<bool> {
    make_folder(path.parent().unwrap_or(path))?;
    let mut file = match File::create_new(path) {
        Ok(file) => file,
        Err(error) if error.kind() == io::ErrorKind::AlreadyExists => return Ok(false),
        Err(error) => return Err(cannot_make(path, &error)),
    };
    if let Err(error) = file.write_all(text.as_bytes()) {
        // Half a file would be taken for the user's own, and never be mended.
        _ = fs::remove_file(path);
        return Err(cannot_make(path, &error));
    }
    Ok(true)
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).map_err(|error| cannot_make(folder, &error))
}

fn cannot_make(path: &Path, error: &io::Error) -> anyhow::Error {
    let name = files::shown(path);
    machine_error(format!("cannot make {name}: {error}; see that its folder is writable and the disk has room"))
}
