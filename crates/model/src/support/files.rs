//! Reading users' files, and naming them.

use anyhow::{Context, Result, ensure};
use std::fs::{self, File};
use std::io::Read;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

pub fn read_bytes(path: &Path, most_mb: u64) -> Result<Vec<u8>> {
    let name = shown(path);
    let details = fs::metadata(path).with_context(|| format!("cannot read {name}"))?;
    ensure!(details.is_file(), "{name} is not an ordinary file");
    ensure!(details.len() <= most_mb << 20, "{name} is over the limit of {most_mb} MB; make it smaller");
    let mut bytes = Vec::with_capacity(details.len() as usize + 1);
    let read = File::open(path).and_then(|file| file.take(most_mb << 20).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {name}"))?;
    Ok(bytes)
}

/// UTF-8, or UTF-16 with a byte order mark. `name` is for the error.
pub fn decode(bytes: &[u8], name: &str) -> Result<String> {
    let (text, _, damaged) = encoding_rs::UTF_8.decode(bytes);
    if damaged || text.contains('\0') {
        let line = text.split(['\u{fffd}', '\0']).next().unwrap_or_default().matches('\n').count() + 1;
        anyhow::bail!("{name}:{line}: this is not UTF-8 text; save the file as UTF-8");
    }
    Ok(text.into_owned())
}

/// A path as the user would type it from the current folder.
pub fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(&here).or(path.strip_prefix(".")).unwrap_or(path);
    if short.as_os_str().is_empty() { ".".into() } else { short.to_string_lossy().into_owned() }
}

pub fn find_on_path(program: &str) -> Option<PathBuf> {
    let runs =
        |path: &PathBuf| fs::metadata(path).is_ok_and(|file| file.is_file() && file.permissions().mode() & 0o111 != 0);
    let found = std::env::split_paths(&std::env::var_os("PATH")?).map(|folder| folder.join(program)).find(runs)?;
    std::path::absolute(found).ok()
}
