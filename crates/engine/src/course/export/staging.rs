//! The temporary folder in which archives are unpacked and loose files are gathered.

use super::zip_file::{Allowance, Fault, MOST_MB, Member, ZipFile, cannot_unpack, is_in_git, is_worth_copying, is_zip};
use crate::workspace::other_files;
use crate::workspace::submission::{Part, Submission};
use anyhow::{Result, anyhow, ensure};
use judge_model::support::files;
use std::collections::{BTreeMap, VecDeque};
use std::fs::{self, File, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const MOST_GB_IN_EXPORT: u64 = 8;
const MOST_MEMBERS_IN_EXPORT: usize = 1_000_000;
const MOST_MEMBERS_OF_STUDENT: usize = 100_000;
/// An archive may hold another, and even itself.
const MOST_ARCHIVES_OF_STUDENT: usize = 20;

/// It is removed when it is dropped.
pub struct Staging {
    _root: TempDir,
    real_root: PathBuf,
    folders_made: usize,
}

impl Staging {
    pub fn new() -> Result<Self> {
        let private = Permissions::from_mode(0o700);
        let root = tempfile::Builder::new().prefix("judge-class-").permissions(private).tempdir();
        let root = root.map_err(|error| cannot_unpack(&error))?;
        Ok(Self { real_root: root.path().canonicalize()?, _root: root, folders_made: 0 })
    }

    /// The folders above a file help to tell its problem, so they have `name` and nothing that is left to chance.
    pub fn new_folder(&mut self, name: impl AsRef<Path>) -> Result<PathBuf> {
        self.folders_made += 1;
        let folder = self.real_root.join(self.folders_made.to_string()).join("staged").join(name);
        fs::create_dir_all(&folder).map_err(|error| cannot_unpack(&error))?;
        Ok(folder)
    }

    /// Gives the folder, and what is left out of it. Each of its entries has the allowance of one student.
    pub fn unpack_export(&mut self, path: &Path) -> Result<(PathBuf, Vec<Fault>)> {
        let name = files::shown(path);
        let mut zip = ZipFile::open(path, MOST_MEMBERS_IN_EXPORT)
            .map_err(|reason| anyhow!("cannot open {name}: {reason}; download it again, or unpack it yourself"))?;
        let folder = self.new_folder(path.file_stem().unwrap_or_default())?;
        let mut faults = Vec::new();
        let mut affordable = Vec::new();
        for (owner, members) in by_owner(zip.members()) {
            match Allowance::for_one_student().spend_on(&members) {
                Ok(()) => affordable.extend(members),
                Err(reason) => faults.push(Fault { path: folder.join(owner), reason }),
            }
        }
        ensure!(
            affordable.iter().map(Member::bytes_written).sum::<u64>() <= MOST_GB_IN_EXPORT << 30,
            "{name} unpacks to over the limit of {MOST_GB_IN_EXPORT} GB; unpack it yourself, and give the folder"
        );
        faults.extend(zip.unpack(&affordable, &folder)?);
        faults.retain(|fault| !is_in_git(&fault.path));
        Ok((folder, faults))
    }

    /// Makes a part of each zip that a submission is or holds.
    pub fn unpack_archives_of(&mut self, submission: &mut Submission) -> Result<()> {
        let mut waiting: VecDeque<PathBuf> = submission.roots().flat_map(zips_in).collect();
        let mut allowance = Allowance::for_one_student();
        while let Some(path) = waiting.pop_front() {
            submission.archives.push(path.clone());
            let opened = if submission.archives.len() > MOST_ARCHIVES_OF_STUDENT {
                Err(format!("only {MOST_ARCHIVES_OF_STUDENT} archives of one student are opened"))
            } else {
                open_within(&path, &mut allowance)
            };
            let (mut zip, members) = match opened {
                Ok(opened) => opened,
                Err(reason) => {
                    submission.add_unread(&path, &reason);
                    continue;
                }
            };
            let folder = self.new_folder(path.file_name().unwrap_or_default())?;
            submission.attempts.push((folder.clone(), submission.attempt_of(&path)));
            submission.parts.push(Part { path: folder.clone(), shown: submission.shown(&path) });
            for Fault { path, reason } in zip.unpack(&members, &folder)? {
                submission.add_unread(&path, &reason);
            }
            waiting.extend(zips_in(&folder));
        }
        Ok(())
    }
}

fn zips_in(root: &Path) -> Vec<PathBuf> {
    let is_ordinary = |path: &Path| fs::symlink_metadata(path).is_ok_and(|details| details.is_file());
    other_files(root).into_iter().filter(|path| is_zip(path) && is_ordinary(path)).collect()
}

/// The error is a reason.
fn open_within(path: &Path, allowance: &mut Allowance) -> Result<(ZipFile, Vec<Member>), String> {
    if path.metadata().is_ok_and(|details| details.len() > MOST_MB << 20) {
        return Err(format!("it is over the limit of {MOST_MB} MB"));
    }
    let mut zip = ZipFile::open(path, MOST_MEMBERS_OF_STUDENT)?;
    let mut members = zip.members();
    members.retain(|member| !is_in_git(&member.path));
    allowance.spend_on(&members)?;
    Ok((zip, members))
}

/// By the entry that holds them, below any folders that wrap them all. A clone's `.git` stands by itself, so that a
/// long history costs no solution.
fn by_owner(mut members: Vec<Member>) -> BTreeMap<PathBuf, Vec<Member>> {
    members.retain(|member| !member.path.ends_with(".DS_Store") && !member.path.ends_with("__MACOSX"));
    let deepest = members.iter().map(|member| &member.path).max_by_key(|path| path.iter().count());
    let wraps_all = |folder: &&Path| {
        members.iter().all(|member| member.path.starts_with(folder) || folder.starts_with(&member.path))
    };
    let wrapper = deepest.and_then(|path| path.ancestors().skip(1).find(wraps_all));
    let depth = wrapper.map_or(0, |folder| folder.iter().count());

    let mut owners: BTreeMap<PathBuf, Vec<Member>> = BTreeMap::new();
    for member in members {
        let last = member.path.iter().position(|name| name == ".git").unwrap_or(depth);
        owners.entry(member.path.iter().take(last + 1).collect()).or_default().push(member);
    }
    owners
}

/// Copies a student's loose file. Gives the reason if it is left out. An error is the machine's.
pub fn copy(from: &Path, to: &Path) -> Result<Option<String>> {
    let size = match fs::symlink_metadata(from) {
        Ok(details) if details.is_file() => details.len(),
        Ok(_) => return Ok(Some("it is a link or a special file, and is not followed".into())),
        Err(error) => return Ok(Some(format!("it cannot be read: {error}"))),
    };
    if size > MOST_MB << 20 {
        return Ok(Some(format!("it is over the limit of {MOST_MB} MB")));
    }
    let bytes = if is_worth_copying(to, size) { fs::read(from) } else { Ok(Vec::new()) };
    let bytes = match bytes {
        Ok(bytes) => bytes,
        Err(error) => return Ok(Some(format!("it cannot be read: {error}"))),
    };
    let written = fs::write(to, bytes).and_then(|()| File::options().write(true).open(to)?.set_len(size));
    written.map_err(|error| cannot_unpack(&error))?;
    Ok(None)
}
