//! The problems, rules files and solutions that a binary carries. The build script gathers them, and the engine is
//! handed the result, so an edit to the content recompiles neither this crate nor the engine.

use super::file::Difficulty;
use super::{Content, Document, Signature, Source, folder_name};
use crate::support::files::file_name;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// What a list of problems shows of each.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Heading {
    pub id: String,
    pub number: Option<u32>,
    pub title: String,
    pub difficulty: Option<Difficulty>,
    pub topics: Vec<String>,
    pub tags: Vec<String>,
    pub lists: Vec<String>,
    /// By the name of a list.
    pub places: BTreeMap<String, u32>,
}

/// What is known of a bundled problem without reading its file.
#[derive(Debug, Serialize, Deserialize)]
pub struct IndexedProblem {
    pub heading: Heading,
    /// Which release added it, from 0.
    pub edition: usize,
    /// The function's or the class's name.
    pub entry: String,
    pub path: String,
}

#[derive(Debug)]
pub struct BundledFile {
    /// From the root of the checkout.
    pub path: &'static str,
    pub bytes: &'static [u8],
    /// False for a user's own solution that lay in the checkout. It is here only in case it is registered.
    pub is_shipped: bool,
}

#[derive(Debug, Default)]
pub struct Catalogue {
    /// Sorted by path.
    pub problems: Vec<IndexedProblem>,
    /// Sorted by path.
    pub files: &'static [BundledFile],
    /// The paths of the files that are compiled into the binary, which is then their worker.
    pub linked: Vec<&'static str>,
    /// The folder that the binary was built in. A linked file's panics name it.
    pub checkout: &'static str,
}

impl Catalogue {
    /// `index` is the JSON of the problems, which the build script wrote from the same type.
    pub fn new(index: &str, files: &'static [BundledFile], linked: Vec<&'static str>, checkout: &'static str) -> Self {
        let problems = serde_json::from_str(index).expect("the build script writes a valid index");
        Self { problems, files, linked, checkout }
    }

    fn file(&self, path: &str) -> Option<&'static BundledFile> {
        let index = self.files.binary_search_by_key(&path, |file| file.path).ok()?;
        Some(&self.files[index])
    }

    pub fn shipped_file(&self, path: &str) -> Option<&'static [u8]> {
        let file = self.file(path)?;
        if file.is_shipped { Some(file.bytes) } else { None }
    }

    /// The names of the shipped files directly in `folder`.
    pub(super) fn shipped_names(&self, folder: &str) -> Vec<String> {
        let prefix = format!("{folder}/");
        let first = self.files.partition_point(|file| file.path < prefix.as_str());
        let mut names = Vec::new();
        for file in &self.files[first..] {
            let Some(name) = file.path.strip_prefix(&prefix) else { break };
            if file.is_shipped && !name.contains('/') {
                names.push(name.to_owned());
            }
        }
        names
    }

    pub fn problem_at(&self, path: &str) -> Option<&IndexedProblem> {
        let index = self.problems.binary_search_by_key(&path, |problem| &problem.path).ok()?;
        Some(&self.problems[index])
    }

    /// Whether `source` is an unedited copy of a shipped file, and so no work of the user's.
    pub fn ships(&self, source: &Source) -> bool {
        self.files.iter().any(|file| file.is_shipped && file.is_copied_by(source))
    }

    /// Whether the bundled problems can be judged with no rustc, as they can with the `linked-catalogue` feature.
    pub fn is_fully_linked(&self) -> bool {
        let is_right_rust =
            |path: &str| path.starts_with("solutions/") && path.ends_with(".rs") && !path.contains("/wrong/");
        let mut solutions = self.files.iter().filter(|file| file.is_shipped && is_right_rust(file.path));
        solutions.all(|file| self.linked.contains(&file.path))
    }

    /// The path of the linked file that has this very text, and was built for this very signature.
    pub fn linked_copy_of(&self, source: &Source, signature: &Signature) -> Option<&'static str> {
        for path in &self.linked {
            let Some(file) = self.file(path) else { continue };
            // A rules file is built for the whole signature, and a solution for the part that it sees.
            let is_built_for = |own: Signature| own == *signature || own.for_solution() == *signature;
            if file.is_copied_by(source) && self.signature_for(path).is_some_and(is_built_for) {
                return Some(file.path);
            }
        }
        None
    }

    /// The signature of the problem that a bundled solution or rules file belongs to.
    fn signature_for(&self, path: &str) -> Option<Signature> {
        let rest = path.strip_prefix("problems/rules/").or(path.strip_prefix("solutions/"))?;
        let folder = rest.split(['/', '.']).next()?;
        let problem = self.problems.iter().find(|problem| folder_name(&problem.heading.id) == folder)?;
        let document = Document::parse(problem.path.clone(), Ok(self.shipped_file(&problem.path)?));
        match document.content() {
            Content::Problem(file) => file.signature(),
            _ => None,
        }
    }
}

impl BundledFile {
    fn is_copied_by(&self, source: &Source) -> bool {
        self.bytes == source.text.as_bytes() && file_name(self.path) == file_name(&source.path)
    }
}
