//! `.judge/history.jsonl`: one submission a line. It is only ever appended to,
//! so a line's number names its submission for good.

use crate::judging::Verdict;
use crate::workspace::Workspace;
use anyhow::{Result, ensure};
use judge_model::problem::name_key;
use judge_model::support::{files, machine_error};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

const FORMAT: u32 = 1;
/// An editor may put it before the first line.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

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
    /// The text of each file that it imports, by its name from the solution's folder.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub neighbours: BTreeMap<String, String>,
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

pub struct NumberedSubmission {
    /// Its line in the file, from 1.
    pub number: usize,
    pub submission: Submission,
}

#[derive(Default)]
pub struct History {
    /// Oldest first.
    pub submissions: Vec<NumberedSubmission>,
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
    let line = serde_json::to_string(&Line { format: FORMAT, submission })?;
    append_line(root, &line).map_err(|error| {
        let name = files::shown(&path_in(root));
        machine_error(format!("cannot record the result in {name}: {error}; make it writable and submit again"))
    })
}

/// Writes the whole line or none of it.
fn append_line(root: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(root.join(".judge"))?;
    let mut file = File::options().read(true).append(true).create(true).open(path_in(root))?;
    file.lock()?;
    let length = file.metadata()?.len();
    // A line that a crash tore must not swallow this one.
    let separator = if ends_mid_line(&file, length)? { "\n" } else { "" };
    if let Err(error) = file.write_all(format!("{separator}{line}\n").as_bytes()) {
        _ = file.set_len(length);
        return Err(error);
    }
    file.sync_data()
}

fn ends_mid_line(file: &File, length: u64) -> io::Result<bool> {
    if length == 0 {
        return Ok(false);
    }
    let mut last_byte = [0];
    file.read_exact_at(&mut last_byte, length - 1)?;
    Ok(last_byte != [b'\n'])
}

impl History {
    pub fn read(root: &Path) -> Result<Self> {
        let path = path_in(root);
        if !path.exists() {
            return Ok(Self::default());
        }
        let name = files::shown(&path);
        ensure!(path.is_file(), "{name} is not an ordinary file; move it away");
        Self::read_file(&path, &name)
            .map_err(|error| machine_error(format!("cannot read {name}: {error}; make it readable, or move it away")))
    }

    fn read_file(path: &Path, name: &str) -> io::Result<Self> {
        let file = File::open(path)?;
        file.lock_shared()?;
        let mut submissions = Vec::new();
        let mut damaged = Vec::new();
        let mut newer = Vec::new();
        for (number, line) in (1..).zip(BufReader::new(file).split(b'\n')) {
            match parse_line(&line?) {
                ParsedLine::Submission(submission) => submissions.push(NumberedSubmission { number, submission }),
                ParsedLine::Empty => {}
                ParsedLine::Damaged => damaged.push(number),
                ParsedLine::NewerFormat => newer.push(number),
            }
        }
        let mut warnings = Vec::new();
        warnings.extend(warning(name, &damaged, "a damaged line", "mend it or empty it"));
        warnings.extend(warning(name, &newer, "a line in a newer format", "update the judge to read it"));
        Ok(Self { submissions, warnings })
    }

    /// Keeps only the submissions to one problem, named by its id, its number or its file.
    pub fn keep_problem(&mut self, name: &str, workspace: &Workspace) -> Result<()> {
        let is_for = |line: &NumberedSubmission, key: &str| name_key(&line.submission.problem) == key;
        // A problem's history outlives its file, so the workspace is asked only about a name that the history lacks.
        let mut key = name_key(name);
        if !self.submissions.iter().any(|line| is_for(line, &key)) {
            key = name_key(&workspace.problem(name)?.id);
        }
        self.submissions.retain(|line| is_for(line, &key));
        Ok(())
    }
}

enum ParsedLine {
    Submission(Submission),
    Empty,
    Damaged,
    NewerFormat,
}

fn parse_line(line: &[u8]) -> ParsedLine {
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii();
    if line.is_empty() {
        return ParsedLine::Empty;
    }
    let Ok(Versioned { format }) = serde_json::from_slice(line) else { return ParsedLine::Damaged };
    if format > FORMAT {
        return ParsedLine::NewerFormat;
    }
    match serde_json::from_slice(line) {
        Ok(submission) if format == FORMAT => ParsedLine::Submission(submission),
        _ => ParsedLine::Damaged,
    }
}

/// One warning for all the lines that have the same fault, if there are any.
fn warning(file_name: &str, line_numbers: &[usize], fault: &str, advice: &str) -> Option<String> {
    let (first, others) = line_numbers.split_first()?;
    let more = if others.is_empty() { String::new() } else { format!(", with {} more", others.len()) };
    Some(format!("{file_name}:{first}: {fault} is kept and passed over{more}; {advice}"))
}
