//! Finds the references of problems that are being imported, in a file or in a repository of solutions.

use super::index::Definition;
use super::source_files::{definitions, solution_files};
use super::stored::StoredFile;
use super::{Folders, Workspace};
use crate::language::{LANGUAGES, language_of};
use anyhow::{Context, Result, ensure};
use judge_model::problem::{Source, folder_name, name_key};
use judge_model::support::files;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub struct Reference {
    /// From the workspace.
    pub path: String,
    /// The paths and texts to write. A file from outside is copied in, so that the workspace stands by itself.
    pub copies: Vec<(String, String)>,
}

impl Reference {
    /// `entry` is the function or class that the file must define.
    pub fn at(file: &Path, id: &str, entry: &str, root: &Path) -> Result<Self> {
        let shown = files::shown(file);
        let mut source = Source::read(file)?;
        language_of(file)
            .with_context(|| format!("{shown} is in no language that the judge knows; name a solution file"))?;
        ensure!(
            definitions(&source).contains(&name_key(entry)),
            "{shown} does not define `{entry}`; name a solution to {id}"
        );
        if let (Ok(file), Ok(root)) = (file.canonicalize(), root.canonicalize())
            && let Some(inside) = file.strip_prefix(root).ok().and_then(Path::to_str)
        {
            return Ok(Self { path: inside.into(), copies: Vec::new() });
        }
        Folders::default().add_neighbours(&mut source, file);
        let folder = format!("references/{}", folder_name(id));
        let path = format!("{folder}/{}", files::file_name(&shown));
        let mut copies = vec![(path.clone(), source.text)];
        copies.extend(source.neighbours.into_iter().map(|file| (format!("{folder}/{}", file.name), file.text)));
        Ok(Self { path, copies })
    }
}

impl Workspace {
    /// For each of the problem files in `texts` that has a solution in `folder`, the best one, under the problem's id.
    pub fn references_in(&self, folder: &Path, texts: impl Iterator<Item = String>) -> HashMap<String, PathBuf> {
        // The other problems take part, so that a file for one of them is not taken for one of these.
        let mut known = self.open_another(self.root.clone());
        for text in texts {
            let file = StoredFile::of("the imported problem".into(), text.as_bytes());
            known.entry_or_new(file.document.id()).add_definition(Definition::read(file), folder);
        }
        let mut paths = solution_files(folder);
        paths.retain(|path| !path.strip_prefix(folder).unwrap_or(path).iter().any(|name| name == "wrong"));
        let naming = known.naming_of(&paths);
        let mut candidates = Vec::new();
        for path in paths {
            let defined = Source::read(&path).map(|source| definitions(&source)).unwrap_or_default();
            if let Some(entry) =
                known.entry_for(&path, &defined, naming).filter(|entry| defined.contains(&entry.function_key))
            {
                let rank = (!known.is_named_for(&path, &entry.id), rank_of_language(&path), path.as_os_str().len());
                candidates.push((rank, entry.id.clone(), path));
            }
        }
        candidates.sort();
        // Of one problem's, the last stays.
        candidates.into_iter().rev().map(|(_, id, path)| (id, path)).collect()
    }
}

/// Python comes first. It needs no build, and an answer that overflows its type shows as that and does not wrap.
fn rank_of_language(path: &Path) -> Option<usize> {
    let language = language_of(path).filter(|language| !language.extensions().contains(&"py"))?;
    LANGUAGES.iter().position(|known| known.name() == language.name())
}
