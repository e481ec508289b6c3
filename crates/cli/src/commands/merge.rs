//! `merge`: join the JSON reports of shards.

use super::context::Context;
use super::output::OutputArgs;
use anyhow::{Result, ensure};
use judge_engine::grading::{NamedReport, merge};
use judge_engine::saved::Report;
use judge_model::support::{Exit, JudgeError, files};
use std::path::{Path, PathBuf};

const LARGEST_REPORT_MB: u64 = 1024;

/// Join the JSON reports of shards, or turn one into another kind of report
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge merge shard-*.json --report csv=grades.csv
  judge merge grades.json --report junit=grades.xml    convert one report")]
pub struct Args {
    /// A file that --report json=PATH wrote
    #[arg(value_name = "REPORT", required = true)]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Args {
    pub fn run(self, _context: &Context) -> Result<Exit> {
        let parts = self.paths.iter().map(|path| read_report(path)).collect::<Result<_>>()?;
        let mut report = merge(parts)?;
        ensure!(
            !report.results.is_empty() || !report.errors.is_empty(),
            "nothing to merge: the reports hold no result"
        );
        // Only errors that are new to a report are shown, so these are taken out, and put back as they are shown.
        let errors = report.errors.drain(..).map(|message| JudgeError { exit: Exit::BadInput, message }).collect();
        Ok(self.output.show_and_deliver(report, errors))
    }
}

pub fn read_report(path: &Path) -> Result<NamedReport> {
    let name = files::shown(path);
    let bytes = files::read_bytes(path, LARGEST_REPORT_MB)?;
    let report = Report::parse(&files::decode(&bytes, &name)?, &name)?;
    Ok(NamedReport { name, report })
}
