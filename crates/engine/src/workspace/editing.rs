//! A solution, or the notes on a problem, that the page has open while another editor may have it open too.
//!
//! Each text has a *version*, which is the hash of its bytes. A save names the version that it began from, and is
//! refused if the file has changed since.

use super::cases_file::encoded_like;
use crate::atomic_file;
use crate::language::language_of;
use anyhow::{Result, ensure};
use judge_model::problem::{Source, solutions_folder};
use judge_model::support::files;
use judge_model::support::text::shortened;
use serde::Serialize;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

const NOTES: &str = "notes.md";

/// Two tabs that began from one version must not both succeed.
static SAVING: Mutex<()> = Mutex::new(());

/// From the workspace.
pub fn notes_path(id: &str) -> String {
    format!("{}/{NOTES}", solutions_folder(id))
}

/// A path that is known to be under the workspace's `solutions/`. The file need not exist yet.
pub struct EditedFile {
    pub path: PathBuf,
}

#[derive(Serialize)]
pub struct Contents {
    /// Its lines end in line feeds, whatever the file has.
    pub text: String,
    pub version: String,
}

impl EditedFile {
    /// `root` is a real path, and `name` leads from it.
    pub fn within(root: &Path, name: &str) -> Result<Self> {
        let relative = Path::new(name);
        let is_editable = language_of(relative).is_some() || relative.ends_with(NOTES);
        ensure!(
            files::only_descends(name) && is_editable && relative.starts_with("solutions"),
            "`{}` is refused: only solutions and notes under solutions/ can be opened",
            shortened(name, 200)
        );
        let path = root.join(relative);
        check_inside(root, &path)?;
        Ok(Self { path })
    }

    /// None if there is no such file.
    pub fn read(&self) -> Result<Option<Contents>> {
        let Some(bytes) = self.bytes()? else { return Ok(None) };
        let text = files::decode(&bytes, &files::shown(&self.path))?;
        Ok(Some(Contents { text: files::with_line_feeds(text).replace("\r\n", "\n"), version: version_of(&bytes) }))
    }

    /// Gives the new version; or None, if the file is no longer at `base`. It keeps its encoding and its line ends.
    pub fn save(&self, text: &str, base: Option<&str>) -> Result<Option<String>> {
        let _alone = SAVING.lock().unwrap_or_else(PoisonError::into_inner);
        let name = files::shown(&self.path);
        let old_bytes = self.bytes()?;
        if old_bytes.as_deref().map(version_of).as_deref() != base {
            return Ok(None);
        }
        let original = old_bytes.as_deref().unwrap_or_default();
        let line_end = if files::decode(original, &name)?.contains("\r\n") { "\r\n" } else { "\n" };
        let new_bytes = encoded_like(&text.replace('\n', line_end), original);
        let limit = Source::LARGEST_MB;
        ensure!(new_bytes.len() as u64 <= limit << 20, "{name} would be over the limit of {limit} MB; make it smaller");
        ensure!(!text.contains('\0'), "{name} would hold a NUL character, and be no text; delete that character");

        let is_unchanged = || self.bytes().is_ok_and(|bytes| bytes == old_bytes);
        let is_written = atomic_file::write_if(&self.path, &new_bytes, &is_unchanged)?;
        Ok(is_written.then(|| version_of(&new_bytes)))
    }

    fn bytes(&self) -> Result<Option<Vec<u8>>> {
        if !self.path.exists() {
            return Ok(None);
        }
        Ok(Some(files::read_bytes(&self.path, Source::LARGEST_MB)?))
    }
}

fn version_of(bytes: &[u8]) -> String {
    blake3::hash(bytes).to_string()
}

/// An error if a link takes `path` out of `root`, or leads nowhere. `root` is a real path.
pub fn check_inside(root: &Path, path: &Path) -> Result<()> {
    let existing_part = path.ancestors().find(|part| part.symlink_metadata().is_ok()).unwrap_or(path);
    ensure!(
        existing_part.canonicalize().is_ok_and(|real| real.starts_with(root)),
        "{} is refused: it leads out of the workspace; put the file itself there, and no link",
        files::shown(path)
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;
    use std::os::unix::fs::symlink;

    const MINE: &str = "solutions/twice/mine.py";

    fn workspace() -> (tempfile::TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap().join("practice");
        fs::create_dir_all(root.join("solutions/twice")).unwrap();
        (folder, root)
    }

    #[test]
    fn no_name_and_no_link_leads_out_of_the_solutions() {
        let (folder, root) = workspace();
        fs::write(folder.path().join("secret.py"), "").unwrap();
        symlink(folder.path(), root.join("solutions/out")).unwrap();
        symlink(folder.path().join("secret.py"), root.join("solutions/link.py")).unwrap();
        symlink(folder.path().join("absent.py"), root.join("solutions/dangling.py")).unwrap();
        let absolute = root.join(MINE);
        for name in [
            "../secret.py",
            "solutions/../../secret.py",
            absolute.to_str().unwrap(),
            ".judge/editor/build.rs",
            "solutions/twice/editorial.md",
            "solutions/out/secret.py",
            "solutions/out/new/notes.md",
            "solutions/link.py",
            "solutions/dangling.py",
            "",
        ] {
            assert!(EditedFile::within(&root, name).is_err(), "{name}");
        }
        for name in [MINE, "solutions/new/notes.md"] {
            assert!(EditedFile::within(&root, name).is_ok(), "{name}");
        }
    }

    #[test]
    fn a_save_from_an_older_version_changes_nothing() {
        let (_folder, root) = workspace();
        let file = EditedFile::within(&root, MINE).unwrap();
        let first = file.save("first", None).unwrap().unwrap();
        assert_eq!(file.save("also new", None).unwrap(), None);
        fs::write(&file.path, "theirs").unwrap();
        assert_eq!(file.save("second", Some(&first)).unwrap(), None);
        assert_eq!(file.read().unwrap().unwrap().text, "theirs");
    }

    #[test]
    fn a_file_keeps_its_mark_and_its_line_ends() {
        let (_folder, root) = workspace();
        let file = EditedFile::within(&root, MINE).unwrap();
        fs::write(&file.path, "\u{feff}a\r\nb\r\n").unwrap();
        let contents = file.read().unwrap().unwrap();
        assert_eq!(contents.text, "a\nb\n");
        let version = file.save("a\nc\n", Some(&contents.version)).unwrap();
        assert_eq!(fs::read_to_string(&file.path).unwrap(), "\u{feff}a\r\nc\r\n");
        assert_eq!(version, Some(file.read().unwrap().unwrap().version));
    }
}
