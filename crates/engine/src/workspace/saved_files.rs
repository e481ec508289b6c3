//! Tells `watch` which solutions to judge when files are saved. A saved neighbour stands for those that import it.

use super::source_files::{definitions, is_support_file};
use super::{Folders, Workspace};
use crate::language::language_of;
use judge_model::problem::Source;
use std::path::{Path, PathBuf};

/// How many folders above a neighbour's own are searched for its solution, as it may lie in a package.
const MOST_FOLDERS_UP: usize = 2;

/// The files that the one at `path` imports.
pub fn neighbours_of(path: &Path, folders: &mut Folders) -> Vec<PathBuf> {
    let Ok(mut source) = Source::read(path) else { return Vec::new() };
    folders.add_neighbours(&mut source, path);
    source.neighbours.iter().map(|neighbour| path.with_file_name(&neighbour.name)).collect()
}

/// Those of `files` that import any of `saved`.
pub fn importers_among(files: &[PathBuf], saved: &[PathBuf]) -> Vec<PathBuf> {
    let mut folders = Folders::default();
    let imports_saved = |file: &&PathBuf| neighbours_of(file, &mut folders).iter().any(|path| saved.contains(path));
    files.iter().filter(imports_saved).cloned().collect()
}

impl Workspace {
    /// The solutions that import the file at `saved`. There are none if it looks like a solution itself.
    pub fn solutions_importing(&self, saved: &Path) -> Vec<PathBuf> {
        let Ok(source) = Source::read(saved) else { return Vec::new() };
        if !self.entries_defined_by(&definitions(&source)).is_empty() {
            return Vec::new();
        }
        for folder in saved.ancestors().skip(1).take(MOST_FOLDERS_UP + 1) {
            let importers = importers_among(&sources_directly_in(folder), &[saved.into()]);
            let solutions = self.solutions_among(&importers, None);
            if !solutions.is_empty() {
                return solutions;
            }
        }
        Vec::new()
    }

    /// The files that are judged as solutions when these are named together. `forced` is as for `select`.
    pub fn solutions_among(&self, files: &[PathBuf], forced: Option<&str>) -> Vec<PathBuf> {
        let targets: Vec<String> = files.iter().map(|file| file.to_string_lossy().into_owned()).collect();
        if targets.is_empty() {
            return Vec::new();
        }
        let solutions = self.select(&targets, forced, false).unwrap_or_default().solutions;
        solutions.iter().filter_map(|solution| std::path::absolute(&solution.source.path).ok()).collect()
    }
}

fn sources_directly_in(folder: &Path) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    let mut sources: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    sources.retain(|path| language_of(path).is_some() && !is_support_file(path));
    sources.sort();
    sources
}
