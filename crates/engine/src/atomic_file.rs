//! Writing a user's file so that a crash loses nothing.

use anyhow::Result;
use judge_model::support::{files, machine_error};
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::unix::fs::PermissionsExt;
use std::path::Path;

/// Replaces a file whole or not at all, through a link if it is one, and keeps its mode.
pub fn write(path: &Path, bytes: &[u8]) -> Result<()> {
    replace(path, bytes)
        .map_err(|error| machine_error(format!("cannot write {}: {error}; it is left as it was", files::shown(path))))
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    // These may lead to a log file that others have written to.
    if ["/dev/stdout", "/dev/stderr", "/dev/fd"].iter().any(|stream| path.starts_with(stream)) {
        return File::options().append(true).open(path)?.write_all(bytes);
    }
    let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
    let existing = fs::metadata(&target).ok();
    // A device or a pipe must not be replaced.
    if existing.as_ref().is_some_and(|details| !details.is_file()) {
        return fs::write(path, bytes);
    }
    let folder = target.parent().unwrap_or(Path::new("/"));
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o666)).tempfile_in(folder)?;
    if let Some(details) = existing {
        file.as_file().set_permissions(details.permissions())?;
    }
    file.as_file_mut().write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(&target).map(drop).map_err(|error| error.error)
}
