//! `merge`: join the JSON reports of shards.

use super::context::Context;
use super::output::OutputArgs;
use anyhow::{Result, ensure};
use judge_engine::grading::merge;
use judge_engine::saved::Report;
use judge_model::support::{Exit, JudgeError, files};
use std::path::PathBuf;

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
        let read = |path: &PathBuf| {
            let name = files::shown(path);
            let text = files::decode(&files::read_bytes(path, LARGEST_REPORT_MB)?, &name)?;
            Report::parse(&text, &name).map(|report| (name, report))
        };
        let mut report = merge(self.paths.iter().map(read).collect::<Result<_>>()?)?;
        let errors: Vec<_> =
            report.errors.drain(..).map(|message| JudgeError { exit: Exit::BadInput, message }).collect();
        ensure!(!report.results.is_empty() || !errors.is_empty(), "nothing to merge: the reports hold no result");
        Ok(self.output.conclude(report, errors))
    }
}
