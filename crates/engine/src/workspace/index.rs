//! Spares a large workspace the reading of every problem file on every command.
//!
//! The cache keeps a summary of each sound file, under the names, sizes and times of the files. They are dealt into
//! shards, so that an edit has only a few read again.

use super::stored::{self, StoredFile};
use crate::cache::{Cache, Key};
use crate::concurrency::in_order;
use judge_model::problem::{Catalogue, Content, Document, Heading, Origin, extends_a_problem, name_key};
use judge_model::support::files;
use serde::{Deserialize, Serialize};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

/// Fewer files than this are quicker to read than to look up.
const FEWEST_FILES: usize = 64;
const FILES_A_SHARD: usize = 256;
/// A file that changed within a tick of the file system's clock could change again and keep its time.
pub(super) const FINE_TICK: Duration = Duration::from_millis(25);
const COARSE_TICK: Duration = Duration::from_secs(2);

/// What a workspace needs to know of a problem that it does not load.
#[derive(Serialize, Deserialize)]
pub struct Summary {
    pub heading: Heading,
    /// The `name_key` of the function or class that a solution defines.
    pub function_key: String,
    pub reference: Option<String>,
}

/// A problem file of the workspace.
pub struct Definition {
    pub summary: Summary,
    /// Where it is, if the index has vouched for it and so it is read only when it is needed.
    indexed_at: Option<PathBuf>,
    file: OnceLock<Box<StoredFile>>,
}

impl Definition {
    pub fn read(file: StoredFile) -> Self {
        Self { summary: Summary::of(&file.document), indexed_at: None, file: Box::new(file).into() }
    }

    pub fn indexed(path: PathBuf, summary: Summary) -> Self {
        Self { summary, indexed_at: Some(path), file: OnceLock::new() }
    }

    pub fn is_indexed(&self) -> bool {
        self.indexed_at.is_some()
    }

    pub fn file(&self, cache: &Cache) -> &StoredFile {
        self.file.get_or_init(|| Box::new(StoredFile::read(self.indexed_at.as_deref().unwrap_or(Path::new("")), cache)))
    }
}

impl Summary {
    fn of(document: &Document) -> Self {
        let Content::Problem(file) = document.content() else {
            let id = document.id().to_owned();
            let heading = Heading { title: id.clone(), id, ..Heading::default() };
            return Self { heading, function_key: String::new(), reference: None };
        };
        let function = file.function.as_ref().map(|function| &function.name);
        let entry = function.or(file.class.as_ref().map(|class| &class.name));
        let function_key = entry.map(|name| name_key(name)).unwrap_or_default();
        Self { heading: file.heading(), function_key, reference: file.reference.clone() }
    }
}

/// For each path its summary, or None if it has to be read: a cases file, a bundled problem's or a broken one.
pub fn summaries(paths: &[PathBuf], catalogue: &Catalogue, cache: &Cache) -> Vec<Option<Summary>> {
    let mut summaries: Vec<Option<Summary>> = paths.iter().map(|_| None).collect();
    if paths.len() < FEWEST_FILES {
        return summaries;
    }
    let mut shards = vec![Vec::new(); paths.len().div_ceil(FILES_A_SHARD).next_power_of_two()];
    for (position, path) in paths.iter().enumerate() {
        let path = path.to_string_lossy();
        let name = files::file_name(&path);
        if !extends_a_problem(name) && catalogue.problem_at(&format!("problems/{name}")).is_none() {
            let shard = name.bytes().map(usize::from).sum::<usize>() % shards.len();
            shards[shard].push(position);
        }
    }
    let look_up = |shard: &Vec<usize>| {
        let files: Vec<&Path> = shard.iter().map(|&position| paths[position].as_path()).collect();
        summaries_of_shard(&files, cache).unwrap_or_default()
    };
    shards.retain(|shard| !shard.is_empty());
    let threads = std::thread::available_parallelism().map_or(1, usize::from);
    in_order(threads, &shards, look_up, |shard, found| {
        for (&position, summary) in shard.iter().zip(found) {
            summaries[position] = summary;
        }
    });
    summaries
}

/// None if a file is too new to be told from its next version.
fn summaries_of_shard(paths: &[&Path], cache: &Cache) -> Option<Vec<Option<Summary>>> {
    let now = SystemTime::now().duration_since(UNIX_EPOCH).ok()?;
    let mut stamps = Vec::new();
    for path in paths {
        let details = path.metadata().ok()?;
        let changed = Duration::new(details.ctime().try_into().ok()?, details.ctime_nsec().try_into().ok()?);
        let tick = if changed.subsec_nanos() == 0 { COARSE_TICK } else { FINE_TICK };
        if changed + tick > now {
            return None;
        }
        stamps.extend(path.as_os_str().as_encoded_bytes());
        for number in [details.size(), details.ino(), details.mtime() as u64, changed.as_nanos() as u64] {
            stamps.extend(number.to_le_bytes());
        }
    }
    let key = Key::of_computed(&[b"summaries", &stamps]);
    if let Some(summaries) = cache.text(&key).and_then(|text| serde_json::from_str(&text).ok()) {
        return Some(summaries);
    }
    let summaries: Vec<Option<Summary>> = paths.iter().map(|path| summary_if_sound(path, cache)).collect();
    cache.keep_text(&key, &serde_json::to_string(&summaries).ok()?);
    Some(summaries)
}

fn summary_if_sound(path: &Path, cache: &Cache) -> Option<Summary> {
    let file = StoredFile::read(path, cache);
    stored::load(&[&file], Origin::nowhere(), cache).ok()?;
    Some(Summary::of(&file.document))
}
