//! Writing a user's file so that a crash loses nothing.

use anyhow::Result;
use judge_model::support::{files, machine_error};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;
use std::time::Duration;
use tempfile::NamedTempFile;

/// A new file is written under such a name, and then renamed. Its writer holds a lock on it until then.
const DRAFT_PREFIX: &str = ".judge-draft-";
/// A draft that is still empty may be about to get its lock.
const TIME_TO_LOCK: Duration = Duration::from_secs(10);

/// Replaces a file whole or not at all, through a link if it is one, and keeps its mode.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    write_if(path, bytes, &|| true).map(drop)
}

/// The same, if `is_wanted` holds at the last moment, after the wait for the disk. It gives whether it wrote.
pub fn write_if(path: &Path, bytes: &[u8], is_wanted: &dyn Fn() -> bool) -> Result<bool> {
    replace(path, bytes, is_wanted)
        .map_err(|error| machine_error(format!("cannot write {}: {error}; it is left as it was", files::shown(path))))
}

/// Makes a file that is not there yet, whole or not at all. It loses nothing, so it does not wait for the disk.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let create = || {
        let folder = path.parent().unwrap_or(Path::new("/"));
        fs::create_dir_all(folder)?;
        let mut file = new_draft(folder)?;
        file.write_all(bytes)?;
        file.persist_noclobber(path).map(drop).map_err(|error| error.error)
    };
    create().map_err(|error| machine_error(format!("cannot write {}: {error}", files::shown(path))))
}

fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    let file =
        tempfile::Builder::new().prefix(DRAFT_PREFIX).permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    // Where there are no locks, no draft is ever taken for abandoned.
    _ = file.as_file().lock();
    Ok(file)
}

fn replace(path: &Path, bytes: &[u8], is_wanted: &dyn Fn() -> bool) -> io::Result<bool> {
    // These may lead to a log file that others have written to.
    if ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream)) {
        File::options().append(true).open(path)?.write_all(bytes)?;
        return Ok(true);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&target).ok();
    // A device or a pipe must not be replaced.
    if existing.as_ref().is_some_and(|details| !details.is_file()) {
        fs::write(path, bytes)?;
        return Ok(true);
    }
    let folder = target.parent().unwrap_or(Path::new("/"));
    fs::create_dir_all(folder)?;
    remove_abandoned_drafts(folder);
    let mut file = new_draft(folder)?;
    if let Some(details) = existing {
        file.as_file().set_permissions(details.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    if !is_wanted() {
        return Ok(false);
    }
    file.persist(&target)?;
    Ok(true)
}

/// Removes what a judge that was killed while writing has left in `folder`.
fn remove_abandoned_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX) && is_abandoned(&entry).unwrap_or(false) {
            _ = fs::remove_file(entry.path());
        }
    }
}

fn is_abandoned(draft: &fs::DirEntry) -> io::Result<bool> {
    let details = draft.metadata()?;
    let age = details.modified()?.elapsed().unwrap_or_default();
    let had_its_lock = details.len() > 0 || age > TIME_TO_LOCK;
    Ok(details.is_file() && had_its_lock && File::open(draft.path())?.try_lock().is_ok())
}

/// The same, for a caller that holds a lock which keeps every other writer out of `folder`.
/// The first release named its drafts `.tmp` and six letters.
pub fn remove_all_drafts(folder: &Path) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        let letters = name.strip_prefix(DRAFT_PREFIX).or(name.strip_prefix(".tmp")).unwrap_or_default();
        if letters.len() == 6 && letters.bytes().all(|letter| letter.is_ascii_alphanumeric()) {
            _ = fs::remove_file(entry.path());
        }
    }
}
