//! Where a problem's files are: embedded in the judge, or in a folder.

use super::{Catalogue, Source};
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Debug)]
pub enum Origin {
    Bundled(Arc<Catalogue>),
    /// The root of a workspace.
    Folder(PathBuf),
}

impl Origin {
    /// For a problem that has no other files.
    pub fn nowhere() -> Self {
        Self::Bundled(Arc::default())
    }

    /// None if there is no such file.
    pub fn read(&self, path: &str) -> Result<Option<Source>> {
        match self {
            Self::Bundled(catalogue) => {
                let Some(bytes) = catalogue.shipped_file(path) else { return Ok(None) };
                Ok(Some(Source::from_bytes(path.into(), bytes)))
            }
            Self::Folder(root) => {
                let path = root.join(path);
                if !path.exists() {
                    return Ok(None);
                }
                Ok(Some(Source::read(&path)?))
            }
        }
    }

    /// The files directly in `folder`, sorted, without the hidden ones.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let mut names = match self {
            Self::Bundled(catalogue) => catalogue.shipped_names(folder),
            Self::Folder(root) => file_names_in(&root.join(folder)),
        };
        names.retain(|name| !name.starts_with('.'));
        names.sort();
        names.iter().map(|name| format!("{folder}/{name}")).collect()
    }
}

fn file_names_in(folder: &Path) -> Vec<String> {
    let Ok(entries) = folder.read_dir() else { return Vec::new() };
    let mut names = Vec::new();
    for entry in entries.flatten() {
        if !entry.path().is_dir()
            && let Ok(name) = entry.file_name().into_string()
        {
            names.push(name);
        }
    }
    names
}
