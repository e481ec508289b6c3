//! A workspace's JSON files. Checking a large one costs more than judging on it,
//! so the cache keeps its heading and its checked cases until a byte of it changes.

use crate::cache::{Cache, Key};
use anyhow::Result;
use judge_model::problem::{self, Case, Document, Origin, Problem};
use std::convert::Infallible;
use std::fs::File;
use std::io::{self, BufRead, BufReader};

const LARGE: usize = 100 << 10;

pub struct Stored {
    /// Without its cases, if `large` says that it is abridged.
    pub document: Document,
    large: Option<Large>,
}

struct Large {
    bytes: Vec<u8>,
    key: Key,
    abridged: bool,
}

fn recall(cache: &Cache, key: &Key) -> Option<File> {
    File::open(cache.find(key)?.join("text")).ok()
}

/// A row at a time, because fresh memory for the whole text costs more than reading it does.
fn recall_cases(cache: &Cache, key: &Key) -> Option<Vec<Case>> {
    BufReader::with_capacity(1 << 16, recall(cache, key)?).lines().map(|row| Case::from_row(&row.ok()?)).collect()
}

/// A cache that cannot be written costs only time.
fn remember(cache: &Cache, key: &Key, text: &str) {
    _ = cache.entry(key, |folder| cache.write(&folder.join("text"), text).map(Ok::<_, Infallible>));
}

impl Stored {
    pub fn new(path: String, bytes: Result<Vec<u8>>, cache: &Cache) -> Self {
        match bytes {
            Ok(bytes) if bytes.len() >= LARGE => {
                let key = Key::of_computed(&[b"heading", path.as_bytes(), &bytes]);
                let heading = recall(cache, &key).and_then(|file| io::read_to_string(file).ok());
                let document = Document::parse(path, Ok(heading.as_ref().map_or(&bytes[..], String::as_bytes)));
                Self { document, large: Some(Large { bytes, key, abridged: heading.is_some() }) }
            }
            bytes => Self { document: Document::parse(path, bytes), large: None },
        }
    }

    /// A problem from its own file and the files that extend it.
    pub fn load(files: &[&Self], origin: Origin, cache: &Cache) -> Result<Problem> {
        let load = |documents: Vec<&Document>| problem::load(documents[0], &documents[1..], origin.clone());
        let as_they_are = files.iter().map(|file| &file.document).collect();
        if files.iter().all(|file| file.large.is_none()) {
            return load(as_they_are);
        }
        let identities = files.iter().flat_map(|Self { document, large }| {
            [document.path.as_bytes(), large.as_ref().map_or(document.text().as_bytes(), |large| large.key.as_bytes())]
        });
        let key = Key::of_computed(&Vec::from_iter(identities));
        // A file that has become unreadable has no text, and so another key.
        if let Some(cases) = recall_cases(cache, &key) {
            return Ok(Problem { cases, ..load(as_they_are)? });
        }
        let read_again = |file: &&Self| {
            let large = file.large.as_ref().filter(|large| large.abridged)?;
            Some(Document::parse(file.document.path.clone(), Ok(&large.bytes)))
        };
        let whole: Vec<Option<Document>> = files.iter().map(read_again).collect();
        let problem =
            load(whole.iter().zip(as_they_are).map(|(whole, as_it_is)| whole.as_ref().unwrap_or(as_it_is)).collect())?;
        remember(cache, &key, &String::from_iter(problem.cases.iter().map(Case::to_row)));
        for file in files {
            if let Some(large) = file.large.as_ref().filter(|large| !large.abridged) {
                remember(cache, &large.key, &file.document.without_cases()?);
            }
        }
        Ok(problem)
    }
}
