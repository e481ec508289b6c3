//! The cache of builds and computed answers. Verdicts are never kept here.
//!
//! An entry is a folder named by the hash of all that went into it. It is made
//! aside and renamed into place with a checksum, so a kill leaves no half entry
//! and a damaged one is made again. Look an entry up each time that it is needed:
//! that is what keeps it from being pruned.

use anyhow::Result;
use etcetera::BaseStrategy;
use include_dir::{Dir, include_dir};
use judge_model::support::machine_error;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

const DEFAULT_LIMIT_MB: u64 = 2048;
/// An entry used this recently may be in use by another judge, and is never pruned.
const IN_USE: Duration = Duration::from_secs(600);
/// A precompiled header is too large to hash at each run, and its compiler checks the rest.
const CHECKED_OF_A_HEADER: u64 = 1 << 20;
const CHECKSUM: &str = "checksum";

static JUDGING_SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/judging");

/// Of the code that reads cases, generates them, and takes down the reference's answers.
static CODE_DIGEST: LazyLock<blake3::Hash> = LazyLock::new(|| {
    let mut hasher = blake3::Hasher::new();
    for (_, text) in judge_runtime::SOURCES {
        hasher.update(text.as_bytes());
    }
    hash_folder(&judge_model::SOURCES, &mut hasher);
    hash_folder(&JUDGING_SOURCES, &mut hasher);
    hasher.finalize()
});

fn hash_folder(folder: &Dir, hasher: &mut blake3::Hasher) {
    for file in folder.files() {
        hasher.update(file.contents());
    }
    for inner in folder.dirs() {
        hash_folder(inner, hasher);
    }
}

pub struct Key(blake3::Hash);

impl Key {
    pub fn of(parts: &[&[u8]]) -> Self {
        let mut hasher = blake3::Hasher::new();
        for part in parts {
            hasher.update(&part.len().to_le_bytes()).update(part);
        }
        Self(hasher.finalize())
    }

    /// For what the judge's own code computes, which another release may compute differently.
    /// Editing a problem, a solution or the command line changes no such key.
    pub fn of_computed(parts: &[&[u8]]) -> Self {
        Self::of(&[&[CODE_DIGEST.as_bytes().as_slice()], parts].concat())
    }

    pub fn as_bytes(&self) -> &[u8] {
        self.0.as_bytes()
    }
}

/// A file's path, size and age, which change when a toolchain is updated.
pub fn fingerprint(path: &Path) -> String {
    let details = fs::metadata(path).map(|file| (file.len(), file.modified().ok()));
    format!("{:?} {:?}", path.canonicalize().ok(), details.ok())
}

#[derive(Clone)]
pub struct Cache {
    pub root: PathBuf,
    /// A build made outside the sandbox may have read the answers, so it never serves a confined run.
    confined: bool,
}

impl Cache {
    /// Touches nothing, so that a command that needs no cache works without one.
    pub fn locate(confined: bool) -> Self {
        let chosen = std::env::var_os("JUDGE_CACHE_DIR").filter(|folder| !folder.is_empty()).map(PathBuf::from);
        let usual =
            || etcetera::choose_base_strategy().map_or(".judge/cache".into(), |base| base.cache_dir().join("judge"));
        let root = chosen.unwrap_or_else(usual);
        Self { root: std::path::absolute(&root).unwrap_or(root), confined }
    }

    pub fn failure(&self, error: io::Error) -> anyhow::Error {
        let root = self.root.display();
        machine_error(format!(
            "cannot use the cache in {root}: {error}; free some space, or set JUDGE_CACHE_DIR to a writable folder"
        ))
    }

    fn place(&self, key: &Key) -> PathBuf {
        let suffix = if self.confined { "" } else { "-unconfined" };
        self.root.join("entries").join(format!("{}{suffix}", &key.0.to_hex()[..32]))
    }

    /// The entry's folder, if it is there and whole.
    pub fn find(&self, key: &Key) -> Option<PathBuf> {
        let folder = self.place(key);
        let whole = fs::read(folder.join(CHECKSUM)).ok()? == checksum(&folder).ok()?.as_bytes();
        whole.then(|| {
            // The time of last use decides what is pruned. A read-only cache still serves.
            _ = File::open(&folder).and_then(|folder| folder.set_modified(SystemTime::now()));
            folder
        })
    }

    /// The entry's folder, which `make` fills if need be. An inner error is passed on
    /// and nothing is kept. `make` holds a lock, and so must not ask for another entry.
    pub fn entry<E>(&self, key: &Key, make: impl FnOnce(&Path) -> Result<Result<(), E>>) -> Result<Result<PathBuf, E>> {
        if let Some(folder) = self.find(key) {
            return Ok(Ok(folder));
        }
        let _lock = self.lock(key).map_err(|error| self.failure(error))?;
        if let Some(folder) = self.find(key) {
            return Ok(Ok(folder));
        }
        let scratch = self.scratch()?;
        if let Err(refusal) = make(scratch.path())? {
            return Ok(Err(refusal));
        }
        self.publish(key, scratch.path()).map(Ok).map_err(|error| self.failure(error))
    }

    /// An empty folder that is removed when dropped.
    pub fn scratch(&self) -> Result<tempfile::TempDir> {
        let parent = self.root.join("scratch");
        fs::create_dir_all(&parent).and_then(|()| tempfile::tempdir_in(parent)).map_err(|error| self.failure(error))
    }

    pub fn write(&self, path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder).and_then(|()| fs::write(path, contents)).map_err(|error| self.failure(error))
    }

    /// Keeps judges from doing the same work at once. Keys share a fixed set of lock files.
    fn lock(&self, key: &Key) -> io::Result<File> {
        fs::create_dir_all(self.root.join("locks"))?;
        let file = File::create(self.root.join("locks").join(&key.0.to_hex()[..3]))?;
        file.lock()?;
        Ok(file)
    }

    fn publish(&self, key: &Key, made: &Path) -> io::Result<PathBuf> {
        let folder = self.place(key);
        fs::write(made.join(CHECKSUM), checksum(made)?.as_bytes())?;
        fs::create_dir_all(self.root.join("entries"))?;
        _ = fs::remove_dir_all(&folder).or_else(|_| fs::remove_file(&folder));
        fs::rename(made, &folder)?;
        // Measuring the cache costs, so it is done about once for each 1/32 of the limit that is added.
        let limit = std::env::var("JUDGE_CACHE_MB").ok().and_then(|size| size.parse().ok()).unwrap_or(DEFAULT_LIMIT_MB);
        let limit = limit.saturating_mul(1 << 20);
        if size(&folder) * 32 >= limit / 256 * u64::from(key.0.as_bytes()[31]) {
            self.prune(limit);
        }
        Ok(folder)
    }

    /// Removes what killed judges left behind, and the entries unused for longest.
    fn prune(&self, limit: u64) {
        let aged = |name: &str| -> Vec<(Duration, PathBuf)> {
            let entries = fs::read_dir(self.root.join(name)).into_iter().flatten().flatten();
            entries
                .filter_map(|entry| Some((entry.metadata().ok()?.modified().ok()?.elapsed().ok()?, entry.path())))
                .collect()
        };
        let mut entries = aged("entries");
        entries.sort();
        let mut total = 0;
        entries.retain(|(age, folder)| {
            total += size(folder);
            total > limit && *age > IN_USE
        });
        for (_, folder) in aged("scratch").iter().filter(|(age, _)| *age > IN_USE * 6).chain(&entries) {
            _ = fs::remove_dir_all(folder);
        }
    }
}

fn files_in(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != CHECKSUM)
}

fn size(folder: &Path) -> u64 {
    files_in(folder).filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
}

fn checksum(folder: &Path) -> io::Result<blake3::Hash> {
    use std::os::unix::fs::MetadataExt;
    let mut hasher = blake3::Hasher::new();
    for entry in files_in(folder) {
        let file = File::open(entry.path())?;
        let details = file.metadata()?;
        hasher.update(format!("{:?} {} {}", entry.file_name(), details.len(), details.mode() & 0o100).as_bytes());
        let is_header = entry.path().extension().is_some_and(|extension| extension == "gch");
        hasher.update_reader(file.take(if is_header { CHECKED_OF_A_HEADER } else { u64::MAX }))?;
    }
    Ok(hasher.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::FileExt;

    #[test]
    fn damage_at_the_end_of_a_large_entry_is_noticed() {
        let root = tempfile::tempdir().unwrap();
        let (cache, key, length) = (Cache { root: root.path().into(), confined: true }, Key::of(&[]), 40 << 20);
        let make = |folder: &Path| Ok(File::create(folder.join("cases"))?.set_len(length));
        let cases = cache.entry(&key, make).unwrap().unwrap().join("cases");
        assert!(cache.find(&key).is_some());
        File::options().write(true).open(cases).unwrap().write_at(b"1", length - 1).unwrap();
        assert!(cache.find(&key).is_none());
    }
}
