//! Reading users' files, and naming them.

use anyhow::{Context, Result, bail, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Component, Path, PathBuf};

pub fn read_bytes(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let name = shown(path);
    let most_bytes = most_mb * 1024 * 1024;
    let cannot_read = || format!("cannot read {name}");

    let metadata = fs::metadata(path).with_context(cannot_read)?;
    ensure!(metadata.is_file(), "{name} is not an ordinary file");
    ensure!(metadata.len() <= most_bytes, "{name} is over the limit of {most_mb} MB; make it smaller");

    let file = File::open(path).with_context(cannot_read)?;
    let mut bytes = Vec::with_capacity(metadata.len() as usize + 1);
    // The file may have grown since it was measured.
    file.take(most_bytes).read_to_end(&mut bytes).with_context(cannot_read)?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte order mark. `name` is for the error.
pub fn decode(bytes: &[u8], name: &str) -> Result<String> {
    let (text, _, is_damaged) = encoding_rs::UTF_8.decode(bytes);
    if is_damaged || text.contains('\0') {
        let readable = text.split([char::REPLACEMENT_CHARACTER, '\0']).next().unwrap_or_default();
        let line = readable.matches('\n').count() + 1;
        bail!("{name}:{line}: this is not UTF-8 text; save the file as UTF-8");
    }
    Ok(text.into_owned())
}

/// Makes a line feed of each carriage return that ends a line by itself. No byte moves.
pub fn with_line_feeds(text: String) -> String {
    if !text.contains('\r') {
        return text;
    }
    let lines: Vec<String> = text.split("\r\n").map(|line| line.replace('\r', "\n")).collect();
    lines.join("\r\n")
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(&here).or(path.strip_prefix(".")).unwrap_or(path);
    if short.as_os_str().is_empty() { ".".into() } else { short.to_string_lossy().into_owned() }
}

/// Whether a path only goes down from where it starts. Links are not looked at.
pub fn only_descends(path: &str) -> bool {
    Path::new(path).components().all(|part| matches!(part, Component::Normal(_)))
}

/// What follows the last slash.
pub fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

pub fn find_on_path(program: &str) -> Option<PathBuf> {
    let folders = std::env::var_os("PATH")?;
    let found = std::env::split_paths(&folders).map(|folder| folder.join(program)).find(|path| is_executable(path))?;
    std::path::absolute(found).ok()
}

fn is_executable(path: &Path) -> bool {
    let Ok(metadata) = fs::metadata(path) else { return false };
    metadata.is_file() && metadata.permissions().mode() & 0o111 != 0
}
