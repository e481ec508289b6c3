//! Keeps finished results in a nameless file until the last solution has run.
//!
//! Starting a worker forks the judge, which costs in proportion to the judge's memory.
//! With results in memory, each file of a large class would take longer than the one before.

use crate::saved::SolutionResult;
use anyhow::Result;
use judge_model::support::machine_error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek, Write};

pub struct Spool {
    file: File,
    /// The first failure to write. Nothing is written after it, and `into_results` reports it.
    write_error: Option<io::Error>,
}

impl Spool {
    pub fn new() -> Result<Self> {
        let file = tempfile::tempfile().map_err(cannot_keep)?;
        Ok(Self { file, write_error: None })
    }

    pub fn push(&mut self, result: &SolutionResult) {
        if self.write_error.is_none() {
            self.write_error = write_line(&mut self.file, result).err();
        }
    }

    pub fn into_results(self) -> Result<Vec<SolutionResult>> {
        if let Some(error) = self.write_error {
            return Err(cannot_keep(error));
        }
        read_lines(self.file).map_err(cannot_keep)
    }
}

fn write_line(file: &mut File, result: &SolutionResult) -> io::Result<()> {
    let line = serde_json::to_string(result)? + "\n";
    file.write_all(line.as_bytes())
}

fn read_lines(mut file: File) -> io::Result<Vec<SolutionResult>> {
    file.rewind()?;
    let mut results = Vec::new();
    for line in BufReader::new(file).lines() {
        let mut result: SolutionResult = serde_json::from_str(&line?)?;
        result.cases.shrink_to_fit();
        results.push(result);
    }
    Ok(results)
}

fn cannot_keep(error: io::Error) -> anyhow::Error {
    let folder = std::env::temp_dir();
    machine_error(format!("cannot keep results in {}: {error}; free some space, or set TMPDIR", folder.display()))
}
