//! Unpacks a zip that nobody vouches for: within limits, with no link, and with no path that leads out.

use anyhow::Result;
use judge_model::support::text::shortened;
use judge_model::support::{files, machine_error};
use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufReader, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use zip::ZipArchive;

/// For one student, in all of their archives together.
pub const MOST_MB: u64 = 100;
const MOST_FILES: usize = 5000;
const DEEPEST: usize = 30;
/// The judge reads no source file that is larger.
const LARGEST_READ: u64 = 1 << 20;
/// What tools leave in a project. It is often most of an archive, and is neither unpacked nor counted.
const TOOLS_FOLDERS: [&str; 7] =
    ["__MACOSX", "node_modules", "target", "__pycache__", "site-packages", ".venv", "venv"];

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"))
}

/// Whether the judge needs more of a file than its name and its size.
pub fn is_worth_copying(path: &Path, size: u64) -> bool {
    let is_for_the_export = path.ends_with(super::gradescope::METADATA) || is_in_git(path);
    size <= LARGEST_READ || is_zip(path) || is_for_the_export
}

pub fn is_in_git(path: &Path) -> bool {
    path.iter().any(|name| name == ".git")
}

/// Something of a student's that is not read.
#[derive(Clone)]
pub struct Fault {
    pub path: PathBuf,
    /// A clause, which may end with advice.
    pub reason: String,
}

/// What may still be unpacked.
pub struct Allowance {
    bytes: u64,
    files: usize,
}

impl Allowance {
    pub fn for_one_student() -> Self {
        Self { bytes: MOST_MB << 20, files: MOST_FILES }
    }

    /// Takes all that the members need, or else nothing, and then gives the reason.
    pub fn spend_on(&mut self, members: &[Member]) -> Result<(), String> {
        let bytes: u64 = members.iter().filter(|member| member.refusal.is_none()).map(|member| member.size).sum();
        if members.len() > self.files {
            return Err(format!("it holds over {MOST_FILES} files, which is the limit for one student"));
        }
        if bytes > self.bytes {
            return Err(format!("it unpacks to over {MOST_MB} MB, which is the limit for one student"));
        }
        self.files -= members.len();
        self.bytes -= bytes;
        Ok(())
    }
}

pub struct ZipFile {
    archive: ZipArchive<BufReader<File>>,
}

/// A file or a folder in a zip.
pub struct Member {
    index: usize,
    /// Relative, and made of plain names only.
    pub path: PathBuf,
    /// As the archive declares it. No more is ever read.
    size: u64,
    is_folder: bool,
    /// Why it is left out, if it is.
    refusal: Option<String>,
}

impl Member {
    fn folder_of_tools(&self) -> Option<PathBuf> {
        let folders = self.path.iter().count().saturating_sub(usize::from(!self.is_folder));
        let depth = self.path.iter().take(folders).position(|name| TOOLS_FOLDERS.iter().any(|tools| name == *tools))?;
        Some(self.path.iter().take(depth + 1).collect())
    }

    /// What unpacking it takes on the disk.
    pub fn bytes_written(&self) -> u64 {
        if self.refusal.is_none() && is_worth_copying(&self.path, self.size) { self.size } else { 0 }
    }
}

impl ZipFile {
    /// The error is a reason. `most_members` counts those in the folders of tools too.
    pub fn open(path: &Path, most_members: usize) -> Result<Self, String> {
        let file = File::open(path).map_err(|error| format!("it cannot be read: {error}"))?;
        let archive = ZipArchive::new(BufReader::new(file)).map_err(|_| "it is damaged, or is no zip archive")?;
        if archive.len() > most_members {
            return Err(format!("it holds over {most_members} files, which is too many to list"));
        }
        Ok(Self { archive })
    }

    pub fn members(&mut self) -> Vec<Member> {
        let mut members = Vec::new();
        let mut emptied = HashSet::new();
        for index in 0..self.archive.len() {
            let member = self.member(index);
            // A folder of tools stays as an empty one, so that a student who sent nothing else does not vanish.
            match member.folder_of_tools() {
                Some(path) if emptied.insert(path.clone()) => {
                    members.push(Member { index, path, size: 0, is_folder: true, refusal: None });
                }
                None if member.path != Path::new("") => members.push(member),
                _ => {}
            }
        }
        members
    }

    fn member(&mut self, index: usize) -> Member {
        let listed_name = self.archive.name_for_index(index).unwrap_or_default().to_owned();
        let Ok(entry) = self.archive.by_index_raw(index) else {
            let refusal = Some("it is damaged".into());
            return Member { index, path: plain_path(&listed_name), size: 0, is_folder: false, refusal };
        };
        // macOS writes UTF-8 without saying so, and some tools of Windows write backslashes.
        let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
        let refusal = if name.starts_with('/') || name.split('/').any(|part| part == "..") {
            Some(format!("its path in the archive, {}, leads out of it", shortened(&name, 100)))
        } else if name.split('/').count() > DEEPEST {
            Some(format!("it lies over {DEEPEST} folders deep"))
        } else if entry.is_symlink() {
            Some("it is a link, and is not followed".into())
        } else if entry.encrypted() {
            Some("it needs a password".into())
        } else if entry.size() > MOST_MB << 20 {
            Some(format!("it unpacks to over the limit of {MOST_MB} MB"))
        } else {
            None
        };
        Member { index, path: plain_path(&name), size: entry.size(), is_folder: name.ends_with('/'), refusal }
    }

    /// Gives the members that are left out. An error is the machine's.
    pub fn unpack(&mut self, members: &[Member], folder: &Path) -> Result<Vec<Fault>> {
        let mut faults = Vec::new();
        for member in members {
            let path = folder.join(&member.path);
            let reason = match self.contents(member) {
                Err(reason) => reason,
                Ok(bytes) => match write(member, &path, &bytes) {
                    Ok(()) => continue,
                    Err(error) if is_fault_of_name(&error) => "its name is taken twice, or cannot be a file's".into(),
                    Err(error) => return Err(cannot_unpack(&error)),
                },
            };
            faults.push(Fault { path, reason });
        }
        Ok(faults)
    }

    /// The error is a reason.
    fn contents(&mut self, member: &Member) -> Result<Vec<u8>, String> {
        if let Some(reason) = &member.refusal {
            return Err(reason.clone());
        }
        let mut bytes = Vec::new();
        if member.is_folder || !is_worth_copying(&member.path, member.size) {
            return Ok(bytes);
        }
        let entry = self.archive.by_index(member.index);
        let entry = entry.map_err(|_| "it is compressed in an unusual way; zip it again with the usual settings")?;
        // One byte more shows a size that is a lie, and reaching the end checks the checksum.
        let length = entry.take(member.size + 1).read_to_end(&mut bytes);
        if length.is_ok_and(|length| length as u64 == member.size) { Ok(bytes) } else { Err("it is damaged".into()) }
    }
}

fn plain_path(name: &str) -> PathBuf {
    name.split('/').filter(|part| !["", ".", ".."].contains(part)).take(DEEPEST).collect()
}

fn write(member: &Member, path: &Path, bytes: &[u8]) -> io::Result<()> {
    if member.is_folder {
        return fs::create_dir_all(path);
    }
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::create_new(path)?;
    file.write_all(bytes)?;
    // A file that was not worth copying gets its size all the same, which takes no room.
    file.set_len(member.size)
}

fn is_fault_of_name(error: &io::Error) -> bool {
    use ErrorKind::{AlreadyExists, InvalidFilename, InvalidInput, IsADirectory, NotADirectory};
    matches!(error.kind(), AlreadyExists | InvalidFilename | InvalidInput | IsADirectory | NotADirectory)
}

pub fn cannot_unpack(error: &io::Error) -> anyhow::Error {
    let folder = files::shown(&std::env::temp_dir());
    machine_error(format!("cannot unpack the class's work in {folder}: {error}; free some space, or set TMPDIR"))
}
