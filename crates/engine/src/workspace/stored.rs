//! A workspace's JSON files. Checking a large one costs more than judging on it,
//! so the cache keeps its heading and its checked cases until a byte of it changes.

use crate::cache::{Cache, Key};
use anyhow::{Result, anyhow};
use judge_model::problem::{self, Case, Document, Origin, Problem};
use judge_model::support::files;
use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};

const LARGE_BYTES: u64 = 100 << 10;

pub struct StoredFile {
    /// Without its cases, if it is a large file whose heading was in the cache.
    pub document: Document,
    large: Option<LargeFile>,
}

struct LargeFile {
    /// Of its heading, which is all of it but the cases.
    heading_key: Key,
    /// Where its cases are, if the heading came from the cache.
    unparsed: Option<PathBuf>,
}

impl StoredFile {
    pub fn read(path: &Path, cache: &Cache) -> Self {
        let name = files::shown(path);
        if let Some(heading_key) = key_of_large_file(path, &name)
            && let Some(heading) = cache.text(&heading_key)
        {
            let large = LargeFile { heading_key, unparsed: Some(path.into()) };
            return Self { document: Document::parse(name, Ok(heading)), large: Some(large) };
        }
        let bytes = files::read_bytes(path, Document::LARGEST_MB);
        let large = match &bytes {
            Ok(bytes) if bytes.len() as u64 >= LARGE_BYTES => {
                Some(LargeFile { heading_key: heading_key(&name, blake3::hash(bytes)), unparsed: None })
            }
            _ => None,
        };
        Self { document: Document::parse(name, bytes), large }
    }

    /// For a file that is not on the disk.
    pub fn of(name: String, bytes: &[u8]) -> Self {
        Self { document: Document::parse(name, Ok(bytes)), large: None }
    }

    /// Bytes that change whenever the file does. A file that has become unreadable has no text, which is a change too.
    fn fingerprint(&self) -> &[u8] {
        match &self.large {
            Some(large) => large.heading_key.as_bytes(),
            None => self.document.text().as_bytes(),
        }
    }

    /// The document with its cases, if `self.document` lacks them.
    fn parse_in_full(&self) -> Option<Document> {
        let LargeFile { heading_key: known_key, unparsed } = self.large.as_ref()?;
        let name = &self.document.path;
        let mut bytes = files::read_bytes(unparsed.as_ref()?, Document::LARGEST_MB);
        // Otherwise its new cases would be cached as those of its old text.
        if bytes.as_ref().is_ok_and(|bytes| heading_key(name, blake3::hash(bytes)).as_bytes() != known_key.as_bytes()) {
            bytes = Err(anyhow!("{name} changed while it was being read; run the command again"));
        }
        Some(Document::parse(name.clone(), bytes))
    }

    fn cache_heading(&self, cache: &Cache) -> Result<()> {
        if let Some(large) = &self.large
            && large.unparsed.is_none()
        {
            cache.keep_text(&large.heading_key, &self.document.without_cases()?);
        }
        Ok(())
    }
}

fn heading_key(name: &str, contents: blake3::Hash) -> Key {
    Key::of_computed(&[b"heading", name.as_bytes(), contents.as_bytes()])
}

/// The file is hashed a piece at a time, because fresh memory for all of it costs more than the hashing does.
fn key_of_large_file(path: &Path, name: &str) -> Option<Key> {
    let bytes = path.metadata().ok()?.len();
    if !(LARGE_BYTES..=Document::LARGEST_MB << 20).contains(&bytes) {
        return None;
    }
    let contents = blake3::Hasher::new().update_reader(File::open(path).ok()?).ok()?.finalize();
    Some(heading_key(name, contents))
}

/// A problem from its own file, which is the first, and the files that extend it.
pub fn load(files: &[&StoredFile], origin: Origin, cache: &Cache) -> Result<Problem> {
    if files.iter().all(|file| file.large.is_none()) {
        return load_as_parsed(files, origin);
    }
    let key = cases_key(files);
    if let Some(cases) = cached_cases(cache, &key) {
        return Ok(Problem { cases, ..load_as_parsed(files, origin)? });
    }
    let problem = load_in_full(files, origin)?;
    let rows: String = problem.cases.iter().map(Case::to_row).collect();
    cache.keep_text(&key, &rows);
    for file in files {
        file.cache_heading(cache)?;
    }
    Ok(problem)
}

fn load_as_parsed(files: &[&StoredFile], origin: Origin) -> Result<Problem> {
    let documents: Vec<&Document> = files.iter().map(|file| &file.document).collect();
    problem::load(documents[0], &documents[1..], origin)
}

fn load_in_full(files: &[&StoredFile], origin: Origin) -> Result<Problem> {
    let parsed_again: Vec<Option<Document>> = files.iter().map(|file| file.parse_in_full()).collect();
    let mut documents = Vec::new();
    for (file, in_full) in files.iter().zip(&parsed_again) {
        documents.push(in_full.as_ref().unwrap_or(&file.document));
    }
    problem::load(documents[0], &documents[1..], origin)
}

fn cases_key(files: &[&StoredFile]) -> Key {
    let mut parts = Vec::new();
    for file in files {
        parts.push(file.document.path.as_bytes());
        parts.push(file.fingerprint());
    }
    Key::of_computed(&parts)
}

/// A row at a time, for the same reason as a large file is hashed in pieces.
fn cached_cases(cache: &Cache, key: &Key) -> Option<Vec<Case>> {
    let mut reader = BufReader::with_capacity(1 << 16, cache.open_text(key)?);
    let mut cases = Vec::new();
    let mut row = String::new();
    while reader.read_line(&mut row).ok()? > 0 {
        cases.push(Case::from_row(row.trim_end_matches('\n'))?);
        row.clear();
    }
    Some(cases)
}
