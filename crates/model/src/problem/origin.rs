//! Where a problem's files are: embedded in the judge, or in a folder.

use super::Catalogue;
use crate::support::files;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::sync::Arc;

const LARGEST_SOURCE_MB: u64 = 1;

/// A solution or a rules file.
#[derive(Clone, Debug)]
pub struct Source {
    /// As the user knows it.
    pub path: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path) -> Result<Self> {
        Ok(Self::from_bytes(files::shown(path), &files::read_bytes(path, LARGEST_SOURCE_MB)?))
    }

    /// A comment in an old encoding should not stop a solution, so stray bytes are replaced.
    fn from_bytes(path: String, bytes: &[u8]) -> Self {
        Self { path, text: encoding_rs::UTF_8.decode(bytes).0.into_owned() }
    }
}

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

    pub fn read(&self, path: &str) -> Result<Option<Source>> {
        match self {
            Self::Bundled(catalogue) => {
                Ok(catalogue.shipped_file(path).map(|bytes| Source::from_bytes(path.into(), bytes)))
            }
            Self::Folder(root) => root.join(path).exists().then(|| Source::read(&root.join(path))).transpose(),
        }
    }

    /// The files directly in `folder`, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let names: Vec<String> = match self {
            Self::Bundled(catalogue) => catalogue.shipped_names(folder),
            Self::Folder(root) => {
                let entries = root.join(folder).read_dir().into_iter().flatten().flatten();
                entries
                    .filter(|entry| !entry.path().is_dir())
                    .filter_map(|entry| entry.file_name().into_string().ok())
                    .collect()
            }
        };
        let mut paths: Vec<String> =
            names.iter().filter(|name| !name.starts_with('.')).map(|name| format!("{folder}/{name}")).collect();
        paths.sort();
        paths
    }
}
