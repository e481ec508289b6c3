//! Where a problem's files are: embedded in the judge, or in a folder.

use crate::support::files;
use anyhow::Result;
use std::path::{Path, PathBuf};

const LARGEST_SOURCE_MB: u64 = 1;

/// Every bundled problem, rules file and solution, sorted by path.
static BUNDLED: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

/// What is known of a bundled problem without reading it.
pub struct Heading {
    pub id: &'static str,
    pub number: Option<u32>,
    /// The function's or the class's name.
    pub entry: &'static str,
    pub path: &'static str,
}

pub static BUNDLED_PROBLEMS: &[Heading] = include!(concat!(env!("OUT_DIR"), "/index.rs"));

pub fn bundled_file(path: &str) -> Option<&'static [u8]> {
    BUNDLED.binary_search_by_key(&path, |(path, _)| path).ok().map(|index| BUNDLED[index].1)
}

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

    /// The path of the bundled file that this is an unedited copy of.
    pub fn bundled_path(&self) -> Option<&'static str> {
        let same = |(path, bytes): &&(&str, &[u8])| {
            *bytes == self.text.as_bytes() && self.path.rsplit('/').next() == path.rsplit('/').next()
        };
        BUNDLED.iter().find(same).map(|(path, _)| *path)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Origin {
    Bundled,
    /// The root of a workspace.
    Folder(PathBuf),
}

impl Origin {
    pub fn read(&self, path: &str) -> Result<Option<Source>> {
        match self {
            Self::Bundled => Ok(bundled_file(path).map(|bytes| Source::from_bytes(path.into(), bytes))),
            Self::Folder(root) => root.join(path).exists().then(|| Source::read(&root.join(path))).transpose(),
        }
    }

    /// The files directly in `folder`, sorted.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let names: Vec<String> = match self {
            Self::Bundled => {
                let inside = BUNDLED.iter().filter_map(|(path, _)| path.strip_prefix(folder)?.strip_prefix('/'));
                inside.filter(|name| !name.contains('/')).map(str::to_owned).collect()
            }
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
