//! A workspace's JSON files. Checking a large one costs more than judging on it,
//! so the cache keeps its heading and its checked cases until a byte of it changes.

use crate::cache::{Cache, Key};
use anyhow::Result;
use judge_model::problem::{self, Case, Document, Origin, Problem};
use std::io::{BufRead, BufReader};

const LARGE_BYTES: usize = 100 << 10;

pub struct StoredFile {
    /// Without its cases, if it is a large file whose heading was in the cache.
    pub document: Document,
    large: Option<LargeFile>,
}

struct LargeFile {
    bytes: Vec<u8>,
    /// Of its heading, which is all of it but the cases.
    heading_key: Key,
    heading_is_cached: bool,
}

impl StoredFile {
    pub fn new(path: String, bytes: Result<Vec<u8>>, cache: &Cache) -> Self {
        match bytes {
            Ok(bytes) if bytes.len() >= LARGE_BYTES => Self::large(path, bytes, cache),
            bytes => Self { document: Document::parse(path, bytes), large: None },
        }
    }

    fn large(path: String, bytes: Vec<u8>, cache: &Cache) -> Self {
        let heading_key = Key::of_computed(&[b"heading", path.as_bytes(), &bytes]);
        let heading = cache.text(&heading_key);
        let document = match &heading {
            Some(heading) => Document::parse(path, Ok(heading)),
            None => Document::parse(path, Ok(&bytes)),
        };
        Self { document, large: Some(LargeFile { bytes, heading_key, heading_is_cached: heading.is_some() }) }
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
        let large = self.large.as_ref()?;
        if !large.heading_is_cached {
            return None;
        }
        Some(Document::parse(self.document.path.clone(), Ok(&large.bytes)))
    }

    fn cache_heading(&self, cache: &Cache) -> Result<()> {
        if let Some(large) = &self.large
            && !large.heading_is_cached
        {
            cache.keep_text(&large.heading_key, &self.document.without_cases()?);
        }
        Ok(())
    }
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

/// A row at a time, because fresh memory for the whole text costs more than reading it does.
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
