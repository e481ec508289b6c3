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
use std::convert::Infallible;
use std::fs::{self, File};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::time::{Duration, SystemTime};

const DEFAULT_LIMIT_MB: u64 = 2048;
/// An entry used this recently may be in use by another judge, and is never pruned.
const IN_USE: Duration = Duration::from_secs(600);
/// A scratch folder this old was left by a judge that was killed.
const ABANDONED: Duration = Duration::from_secs(3600);
const CHECKSUM: &str = "checksum";
const TEXT: &str = "text";

static JUDGING_SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/judging");

/// A hash of the code that reads cases, generates them, and records the reference's answers.
static CODE_DIGEST: LazyLock<blake3::Hash> = LazyLock::new(|| {
    // One long text is hashed several times faster than many short ones.
    let mut code = include_bytes!("workspace/stored.rs").to_vec();
    for (_, text) in judge_runtime::SOURCES {
        code.extend_from_slice(text.as_bytes());
    }
    append_folder(&judge_model::SOURCES, &mut code);
    append_folder(&JUDGING_SOURCES, &mut code);
    blake3::hash(&code)
});

fn append_folder(folder: &Dir, code: &mut Vec<u8>) {
    for file in folder.files() {
        if !file.path().ends_with("tests.rs") {
            code.extend_from_slice(file.contents());
        }
    }
    for inner in folder.dirs() {
        append_folder(inner, code);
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
        let mut with_code: Vec<&[u8]> = vec![CODE_DIGEST.as_bytes()];
        with_code.extend(parts);
        Self::of(&with_code)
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
        let root = match std::env::var_os("JUDGE_CACHE_DIR") {
            Some(chosen) if !chosen.is_empty() => PathBuf::from(chosen),
            _ => default_root(),
        };
        Self { root: std::path::absolute(&root).unwrap_or(root), confined }
    }

    pub fn failure(&self, error: io::Error) -> anyhow::Error {
        let root = self.root.display();
        machine_error(format!(
            "cannot use the cache in {root}: {error}; free some space, or set JUDGE_CACHE_DIR to a writable folder"
        ))
    }

    fn folder_of(&self, key: &Key) -> PathBuf {
        let suffix = if self.confined { "" } else { "-unconfined" };
        self.root.join("entries").join(format!("{}{suffix}", &key.0.to_hex()[..32]))
    }

    /// The entry's folder, if it is there and whole.
    pub fn find(&self, key: &Key) -> Option<PathBuf> {
        let folder = self.folder_of(key);
        let recorded = fs::read(folder.join(CHECKSUM)).ok()?;
        if recorded != checksum(&folder).ok()?.as_bytes() {
            return None;
        }
        // The time of last use decides what is pruned. A read-only cache still serves.
        if let Ok(opened) = File::open(&folder) {
            _ = opened.set_modified(SystemTime::now());
        }
        Some(folder)
    }

    /// The entry's folder, which `make` fills if need be. An inner error is passed on
    /// and nothing is kept. `make` holds a lock, and so must not ask for another entry.
    pub fn entry<E>(&self, key: &Key, make: impl FnOnce(&Path) -> Result<Result<(), E>>) -> Result<Result<PathBuf, E>> {
        if let Some(folder) = self.find(key) {
            return Ok(Ok(folder));
        }
        let _lock = self.lock(key).map_err(|error| self.failure(error))?;
        // Whoever held the lock may have made it.
        if let Some(folder) = self.find(key) {
            return Ok(Ok(folder));
        }
        let scratch = self.scratch()?;
        if let Err(refusal) = make(scratch.path())? {
            return Ok(Err(refusal));
        }
        let folder = self.publish(key, scratch.path()).map_err(|error| self.failure(error))?;
        Ok(Ok(folder))
    }

    /// For an entry that is one text. A cache that cannot be written costs only time.
    pub fn keep_text(&self, key: &Key, text: &str) {
        _ = self.entry(key, |folder| self.write(&folder.join(TEXT), text).map(Ok::<_, Infallible>));
    }

    pub fn open_text(&self, key: &Key) -> Option<File> {
        File::open(self.find(key)?.join(TEXT)).ok()
    }

    pub fn text(&self, key: &Key) -> Option<String> {
        io::read_to_string(self.open_text(key)?).ok()
    }

    /// Where `judge doctor --install` puts a language's libraries. It is never pruned.
    pub fn libraries(&self, language: &str) -> PathBuf {
        self.root.join("libraries").join(language)
    }

    /// An empty folder that is removed when dropped.
    pub fn scratch(&self) -> Result<tempfile::TempDir> {
        let parent = self.root.join("scratch");
        fs::create_dir_all(&parent).map_err(|error| self.failure(error))?;
        tempfile::tempdir_in(parent).map_err(|error| self.failure(error))
    }

    pub fn write(&self, path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
        let folder = path.parent().unwrap_or(&self.root);
        fs::create_dir_all(folder).map_err(|error| self.failure(error))?;
        fs::write(path, contents).map_err(|error| self.failure(error))
    }

    /// Keeps judges from doing the same work at once. Keys share a fixed set of lock files.
    fn lock(&self, key: &Key) -> io::Result<File> {
        let locks = self.root.join("locks");
        fs::create_dir_all(&locks)?;
        let file = File::create(locks.join(&key.0.to_hex()[..3]))?;
        file.lock()?;
        Ok(file)
    }

    fn publish(&self, key: &Key, made: &Path) -> io::Result<PathBuf> {
        let folder = self.folder_of(key);
        fs::write(made.join(CHECKSUM), checksum(made)?.as_bytes())?;
        fs::create_dir_all(self.root.join("entries"))?;
        // A damaged entry may be in the way, and may not even be a folder.
        if fs::remove_dir_all(&folder).is_err() {
            _ = fs::remove_file(&folder);
        }
        fs::rename(made, &folder)?;
        let limit = size_limit();
        if is_time_to_prune(key, size(&folder), limit) {
            self.prune(limit);
        }
        Ok(folder)
    }

    /// Removes what killed judges left behind, and the entries unused for longest.
    fn prune(&self, limit: u64) {
        for (age, folder) in newest_first(&self.root.join("scratch")) {
            if age > ABANDONED {
                _ = fs::remove_dir_all(folder);
            }
        }
        let mut total = 0;
        for (age, folder) in newest_first(&self.root.join("entries")) {
            total += size(&folder);
            if total > limit && age > IN_USE {
                _ = fs::remove_dir_all(folder);
            }
        }
    }
}

fn default_root() -> PathBuf {
    match etcetera::choose_base_strategy() {
        Ok(base) => base.cache_dir().join("judge"),
        Err(_) => ".judge/cache".into(),
    }
}

/// In bytes.
fn size_limit() -> u64 {
    let setting = std::env::var("JUDGE_CACHE_MB").unwrap_or_default();
    let megabytes = setting.parse().unwrap_or(DEFAULT_LIMIT_MB);
    megabytes.saturating_mul(1 << 20)
}

/// Measuring the cache costs, so it is done about once for each 1/32 of the limit that is added.
fn is_time_to_prune(key: &Key, added_bytes: u64, limit: u64) -> bool {
    // A byte of a hash serves as a random number, so no count has to be kept between runs.
    let random_share_of_limit = limit / 256 * u64::from(key.as_bytes()[31]);
    added_bytes * 32 >= random_share_of_limit
}

/// What `parent` holds, each with the time since it was last used.
fn newest_first(parent: &Path) -> Vec<(Duration, PathBuf)> {
    let Ok(entries) = fs::read_dir(parent) else { return Vec::new() };
    let with_age = |entry: fs::DirEntry| {
        let modified = entry.metadata().ok()?.modified().ok()?;
        Some((modified.elapsed().ok()?, entry.path()))
    };
    let mut folders: Vec<(Duration, PathBuf)> = entries.flatten().filter_map(with_age).collect();
    folders.sort();
    folders
}

fn files_in(folder: &Path) -> impl Iterator<Item = walkdir::DirEntry> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != CHECKSUM)
}

fn size(folder: &Path) -> u64 {
    files_in(folder).filter_map(|file| file.metadata().ok()).map(|file| file.len()).sum()
}

fn checksum(folder: &Path) -> io::Result<blake3::Hash> {
    let mut hasher = blake3::Hasher::new();
    for entry in files_in(folder) {
        let file = File::open(entry.path())?;
        let details = file.metadata()?;
        let executable_bit = details.mode() & 0o100;
        hasher.update(format!("{:?} {} {executable_bit}", entry.file_name(), details.len()).as_bytes());
        hasher.update_reader(file)?;
    }
    Ok(hasher.finalize())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::fs::FileExt;

    #[test]
    fn damage_in_the_middle_of_a_precompiled_header_is_noticed() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache { root: root.path().into(), confined: true };
        let key = Key::of(&[]);
        let length = 40 << 20;
        let make = |folder: &Path| Ok(File::create(folder.join("header.gch"))?.set_len(length));
        let header = cache.entry(&key, make).unwrap().unwrap().join("header.gch");
        assert!(cache.find(&key).is_some());
        File::options().write(true).open(header).unwrap().write_at(b"1", length / 2).unwrap();
        assert!(cache.find(&key).is_none());
    }

    #[test]
    fn pruning_takes_the_oldest_and_spares_what_is_in_use() {
        let root = tempfile::tempdir().unwrap();
        let cache = Cache { root: root.path().into(), confined: true };
        let folder_of_100_bytes = |path: &str, minutes_old: u64| {
            let folder = root.path().join(path);
            cache.write(&folder.join("file"), [0; 100]).unwrap();
            let last_used = SystemTime::now() - Duration::from_secs(60 * minutes_old);
            File::open(&folder).unwrap().set_modified(last_used).unwrap();
            folder
        };
        let in_use = folder_of_100_bytes("entries/c", 1);
        let older = folder_of_100_bytes("entries/a", 20);
        let oldest = folder_of_100_bytes("entries/b", 30);
        let being_made = folder_of_100_bytes("scratch/a", 30);
        let abandoned = folder_of_100_bytes("scratch/b", 90);

        cache.prune(200);
        assert!(in_use.exists() && older.exists() && being_made.exists());
        assert!(!oldest.exists() && !abandoned.exists());
        cache.prune(0);
        assert!(in_use.exists() && !older.exists());
    }
}
