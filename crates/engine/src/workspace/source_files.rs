//! Finds the source files in a folder, and tells solutions from the rest of a project.

use crate::language::language_of;
use judge_model::problem::{Source, name_key};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

/// Folders of known mistakes, builds and other people's code.
const SKIPPED_FOLDERS: [&str; 5] = ["wrong", "target", "node_modules", "__pycache__", "site-packages"];

const SUPPORT_NAMES: [&str; 5] = ["mod", "lib", "__init__", "test", "tests"];
/// Alone in its folder, a `main.rs` is the solution, and deserves its compile error.
const SUPPORT_NAMES_UNLESS_ALONE: [&str; 7] = ["main", "index", "build", "util", "utils", "helpers", "common"];

/// The source files under a folder, in a stable order. Links are not followed.
pub fn solution_files(folder: &Path) -> Vec<PathBuf> {
    let walk = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(|entry| !is_skipped(entry));
    let mut paths = Vec::new();
    for entry in walk.flatten() {
        if !entry.file_type().is_dir() && language_of(entry.path()).is_some() {
            paths.push(entry.into_path());
        }
    }
    paths
}

/// The folder that was asked for is never skipped, whatever its name.
fn is_skipped(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_hidden = name.starts_with('.');
    let is_skipped_folder = entry.file_type().is_dir() && SKIPPED_FOLDERS.contains(&&*name);
    entry.depth() > 0 && (is_hidden || is_skipped_folder)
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

/// Whether it is named as a file that only holds a project together or tests it.
/// Such a file is a solution only if it defines a problem's function.
pub fn is_support_file(path: &Path) -> bool {
    let stem = path.file_stem().unwrap_or_default().to_string_lossy();
    let is_test = stem.starts_with("test_") || stem.ends_with("_test") || stem.ends_with(".test");
    if is_test || SUPPORT_NAMES.contains(&&*stem) {
        return true;
    }
    SUPPORT_NAMES_UNLESS_ALONE.contains(&&*stem) && has_neighbours(path)
}

fn has_neighbours(file: &Path) -> bool {
    file.parent().is_some_and(|folder| solution_files(folder).len() > 1)
}
