//! A file with one JSON record a line, each with its format number. It is only ever appended to,
//! so a line's number names its record for good.

use anyhow::{Result, ensure};
use judge_model::support::{files, machine_error};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Write};
use std::os::unix::fs::FileExt;
use std::path::Path;

const FORMAT: u32 = 1;
/// An editor may put it before the first line.
const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

#[derive(Serialize)]
struct Line<'a, T> {
    format: u32,
    #[serde(flatten)]
    record: &'a T,
}

/// All that a line of any format is sure to have.
#[derive(Deserialize)]
struct Versioned {
    format: u32,
}

pub struct Journal<T> {
    /// Oldest first, each with its line's number, from 1.
    pub records: Vec<(usize, T)>,
    /// About the lines that were passed over.
    pub warnings: Vec<String>,
}

pub fn append(path: &Path, record: &impl Serialize) -> io::Result<()> {
    append_line(path, &serde_json::to_string(&Line { format: FORMAT, record })?)
}

/// Writes the whole line or none of it.
fn append_line(path: &Path, line: &str) -> io::Result<()> {
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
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

impl<T: DeserializeOwned> Journal<T> {
    /// A missing file is an empty one.
    pub fn read(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self { records: Vec::new(), warnings: Vec::new() });
        }
        let name = files::shown(path);
        ensure!(path.is_file(), "{name} is not an ordinary file; move it away");
        Self::read_file(path, &name)
            .map_err(|error| machine_error(format!("cannot read {name}: {error}; make it readable, or move it away")))
    }

    fn read_file(path: &Path, name: &str) -> io::Result<Self> {
        let file = File::open(path)?;
        file.lock_shared()?;
        let mut records = Vec::new();
        let mut damaged = Vec::new();
        let mut newer = Vec::new();
        for (number, line) in (1..).zip(BufReader::new(file).split(b'\n')) {
            match parse_line(&line?) {
                ParsedLine::Record(record) => records.push((number, record)),
                ParsedLine::Empty => {}
                ParsedLine::Damaged => damaged.push(number),
                ParsedLine::NewerFormat => newer.push(number),
            }
        }
        let mut warnings = Vec::new();
        warnings.extend(warning(name, &damaged, "a damaged line", "mend it or empty it"));
        warnings.extend(warning(name, &newer, "a line in a newer format", "update the judge to read it"));
        Ok(Self { records, warnings })
    }
}

enum ParsedLine<T> {
    Record(T),
    Empty,
    Damaged,
    NewerFormat,
}

fn parse_line<T: DeserializeOwned>(line: &[u8]) -> ParsedLine<T> {
    let line = line.strip_prefix(BYTE_ORDER_MARK).unwrap_or(line).trim_ascii();
    if line.is_empty() {
        return ParsedLine::Empty;
    }
    let Ok(Versioned { format }) = serde_json::from_slice(line) else { return ParsedLine::Damaged };
    if format > FORMAT {
        return ParsedLine::NewerFormat;
    }
    match serde_json::from_slice(line) {
        Ok(record) if format == FORMAT => ParsedLine::Record(record),
        _ => ParsedLine::Damaged,
    }
}

/// One warning for all the lines that have the same fault, if there are any.
fn warning(file_name: &str, line_numbers: &[usize], fault: &str, advice: &str) -> Option<String> {
    let (first, others) = line_numbers.split_first()?;
    let more = if others.is_empty() { String::new() } else { format!(", with {} more", others.len()) };
    Some(format!("{file_name}:{first}: {fault} is kept and passed over{more}; {advice}"))
}
