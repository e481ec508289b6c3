//! `.judge/history.jsonl`: one submission a line. It is only ever appended to,
//! so a line's number names its submission for good.

use crate::judging::Verdict;
use anyhow::{Result, ensure};
use judge_model::support::{files, machine_error};
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

const FORMAT: u32 = 1;

/// A saved format: fields may be added, and none may change its meaning.
#[derive(Serialize, Deserialize)]
pub struct Submission {
    /// Seconds since 1970.
    pub time: u64,
    pub problem: String,
    /// The file, from the workspace if it lies within it.
    pub solution: String,
    pub language: String,
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// Of the worst case.
    pub time_us: u64,
    pub memory_bytes: u64,
    pub source: String,
}

#[derive(Serialize)]
struct Line<'a> {
    format: u32,
    #[serde(flatten)]
    submission: &'a Submission,
}

/// All that a line of any format is sure to have.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

#[derive(Default)]
pub struct History {
    /// Oldest first, each with its line number.
    pub submissions: Vec<(usize, Submission)>,
    /// About the lines that were passed over.
    pub warnings: Vec<String>,
}

pub fn now() -> u64 {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_secs()
}

fn path_in(root: &Path) -> PathBuf {
    root.join(".judge/history.jsonl")
}

pub fn append(root: &Path, submission: &Submission) -> Result<()> {
    let (path, line) = (path_in(root), serde_json::to_string(&Line { format: FORMAT, submission })?);
    let write = || -> io::Result<()> {
        fs::create_dir_all(root.join(".judge"))?;
        let mut file = File::options().read(true).append(true).create(true).open(&path)?;
        file.lock()?;
        let (length, mut last) = (file.metadata()?.len(), [b'\n']);
        if length > 0 {
            file.read_exact_at(&mut last, length - 1)?;
        }
        // A line that a crash tore must not swallow this one.
        let fresh_line = if last == [b'\n'] { "" } else { "\n" };
        let written = file.write_all(format!("{fresh_line}{line}\n").as_bytes());
        written.inspect_err(|_| _ = file.set_len(length))?;
        file.sync_data()
    };
    write().map_err(|error| {
        machine_error(format!(
            "cannot record the result in {}: {error}; make it writable and submit again",
            files::shown(&path)
        ))
    })
}

impl History {
    pub fn read(root: &Path) -> Result<Self> {
        let path = path_in(root);
        if !path.exists() {
            return Ok(Self::default());
        }
        let name = files::shown(&path);
        ensure!(path.is_file(), "{name} is not an ordinary file; move it away");
        let read = File::open(&path).and_then(|file| file.lock_shared().and_then(|()| Self::parse(&file, &name)));
        read.map_err(|error| machine_error(format!("cannot read {name}: {error}; make it readable, or move it away")))
    }

    fn parse(file: &File, name: &str) -> io::Result<Self> {
        let (mut submissions, mut damaged, mut newer) = (Vec::new(), Vec::new(), Vec::new());
        for (number, line) in (1..).zip(BufReader::new(file).split(b'\n')) {
            let line = line?;
            let line = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            match (serde_json::from_slice(line), serde_json::from_slice(line)) {
                (Ok(Versioned { format: FORMAT }), Ok(submission)) => submissions.push((number, submission)),
                (Ok(Versioned { format }), _) if format > FORMAT => newer.push(number),
                _ if line.is_empty() => {}
                _ => damaged.push(number),
            }
        }
        let warning = |lines: &[usize], fault: &str, advice: &str| {
            let (first, others) = lines.split_first()?;
            let others = if others.is_empty() { String::new() } else { format!(", with {} more", others.len()) };
            Some(format!("{name}:{first}: {fault} is kept and passed over{others}; {advice}"))
        };
        let warnings = [
            warning(&damaged, "a damaged line", "mend it or empty it"),
            warning(&newer, "a line in a newer format", "update the judge to read it"),
        ];
        Ok(Self { submissions, warnings: warnings.into_iter().flatten().collect() })
    }
}
