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
    /// Or the first failure to write to it.
    file: io::Result<File>,
}

impl Spool {
    pub fn new() -> Result<Self> {
        Ok(Self { file: Ok(tempfile::tempfile().map_err(failure)?) })
    }

    pub fn push(&mut self, result: &SolutionResult) {
        let write = |file: &mut File| file.write_all((serde_json::to_string(result)? + "\n").as_bytes());
        if let Ok(Err(error)) = self.file.as_mut().map(write) {
            self.file = Err(error);
        }
    }

    pub fn into_results(self) -> Result<Vec<SolutionResult>> {
        let parse = |line: io::Result<String>| {
            let mut result: SolutionResult = serde_json::from_str(&line?)?;
            result.cases.shrink_to_fit();
            Ok(result)
        };
        let read = |mut file: File| file.rewind().and_then(|()| BufReader::new(file).lines().map(parse).collect());
        self.file.and_then(read).map_err(failure)
    }
}

fn failure(error: io::Error) -> anyhow::Error {
    let folder = std::env::temp_dir();
    machine_error(format!("cannot keep results in {}: {error}; free some space, or set TMPDIR", folder.display()))
}
