//! Finds the source files in a folder, and tells solutions from the rest of a project.

use super::PassedOver;
use crate::language::language_of;
use judge_model::problem::{Source, name_key};
use std::io;
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Folders of known mistakes, builds and other people's code.
const SKIPPED_FOLDERS: [&str; 5] = ["wrong", "target", "node_modules", "__pycache__", "site-packages"];

const SUPPORT_NAMES: [&str; 7] = ["mod", "lib", "__init__", "test", "tests", "package-info", "module-info"];
const SUPPORT_ENDINGS: [&str; 6] = ["_test", ".test", ".spec", ".config", "Test", "Tests"];
/// Alone in its folder, a `main.rs` is the solution, and deserves its compile error.
const SUPPORT_NAMES_UNLESS_ALONE: [&str; 8] = ["main", "doc", "index", "build", "util", "utils", "helpers", "common"];

/// All that is in a folder, in a stable order. Links are not followed.
#[derive(Default)]
pub struct FolderContents {
    /// The files in the judge's languages.
    pub sources: Vec<PathBuf>,
    pub other_files: Vec<PathBuf>,
    /// Hidden files and folders, and `SKIPPED_FOLDERS`.
    pub skipped: Vec<PathBuf>,
    pub unreadable: Vec<PassedOver>,
    /// What a compiler has made of another source file.
    pub compiled: Vec<PassedOver>,
}

impl FolderContents {
    pub fn of(folder: &Path) -> Self {
        let mut contents = Self::default();
        let mut walk = WalkDir::new(folder).sort_by_file_name().into_iter();
        while let Some(entry) = walk.next() {
            match entry {
                Ok(entry) if is_skipped(&entry) => {
                    if entry.file_type().is_dir() {
                        walk.skip_current_dir();
                    }
                    contents.skipped.push(entry.into_path());
                }
                Ok(entry) if entry.file_type().is_dir() => {}
                Ok(entry) if language_of(entry.path()).is_some() => contents.add_source(entry),
                Ok(entry) => contents.other_files.push(entry.into_path()),
                Err(error) => contents.add_unreadable(error.path().unwrap_or(folder), error.io_error()),
            }
        }
        contents
    }

    fn add_source(&mut self, entry: DirEntry) {
        let path = entry.path();
        // A link or a pipe is never opened.
        if entry.file_type().is_file()
            && let Some(original) = language_of(path).and_then(|language| language.compiled_from(path))
        {
            self.compiled.push(PassedOver::new(path, format!("it was compiled from {original}")));
        } else {
            self.sources.push(entry.into_path());
        }
    }

    fn add_unreadable(&mut self, path: &Path, cause: Option<&io::Error>) {
        if let Some(cause) = cause.filter(|cause| cause.kind() != io::ErrorKind::NotFound) {
            self.unreadable.push(PassedOver::solution(path, format!("it cannot be read: {cause}")));
        }
    }
}

pub fn solution_files(folder: &Path) -> Vec<PathBuf> {
    FolderContents::of(folder).sources
}

pub fn other_files(folder: &Path) -> Vec<PathBuf> {
    FolderContents::of(folder).other_files
}

/// The `definitions` of a file. It has none if it is in no language, is a link, or cannot be read.
pub fn functions_in(path: &Path) -> Vec<String> {
    if language_of(path).is_none() || path.is_symlink() {
        return Vec::new();
    }
    Source::read(path).map(|source| definitions(&source)).unwrap_or_default()
}

/// The folder that was asked for is never skipped, whatever its name.
fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = name.starts_with('.');
    let is_skipped_folder = entry.file_type().is_dir() && SKIPPED_FOLDERS.contains(&&*name);
    // Go lists the modules that it has copied there.
    let is_vendored = name == "vendor" && entry.path().join("modules.txt").exists();
    entry.depth() > 0 && (is_hidden || is_skipped_folder || is_vendored)
}

/// Whether something that is skipped is, or holds, a file in one of the judge's languages.
pub fn holds_source(skipped: &Path) -> bool {
    // macOS keeps a file's attributes in `._NAME`.
    let is_worth_a_look =
        |entry: &DirEntry| entry.file_name() != ".git" && !entry.file_name().as_encoded_bytes().starts_with(b"._");
    let walk = WalkDir::new(skipped).follow_root_links(false).into_iter().filter_entry(is_worth_a_look);
    walk.flatten().any(|entry| language_of(entry.path()).is_some())
}

/// The `name_key` of the folder that a file is in.
pub fn folder_key(file: &Path) -> String {
    let name = file.parent().and_then(Path::file_name).unwrap_or_default();
    name_key(&name.to_string_lossy())
}

/// The `name_key` of each function and class in a file.
pub fn definitions(source: &Source) -> Vec<String> {
    match language_of(&source.path) {
        Some(language) => language.definitions(&source.text),
        None => Vec::new(),
    }
}

pub fn has_solution_class(source: &Source) -> bool {
    language_of(&source.path).is_some_and(|language| language.has_solution_class(source))
}

/// Whether it is named as a file that only holds a project together or tests it.
/// Such a file is a solution only if it defines a problem's function.
pub fn is_support_file(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_marked = stem.starts_with("test_") || SUPPORT_ENDINGS.iter().any(|ending| stem.ends_with(ending));
    if is_marked || SUPPORT_NAMES.contains(&&*stem) {
        return true;
    }
    SUPPORT_NAMES_UNLESS_ALONE.contains(&&*stem.to_lowercase()) && has_neighbours(path)
}

fn has_neighbours(file: &Path) -> bool {
    file.parent().is_some_and(|folder| solution_files(folder).len() > 1)
}
