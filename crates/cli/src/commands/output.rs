//! The options that choose where results go, and the writing of reports.

use super::console;
use crate::report::files::{Kind, github, json};
use crate::report::gradebook;
use crate::report::human::View;
use clap::ValueEnum;
use judge_engine::atomic_file;
use judge_engine::saved::Report;
use judge_model::support::{Exit, JudgeError, machine_error};
use std::fs::File;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Format {
    #[default]
    Human,
    Json,
    Github,
}

#[derive(Clone, Default, clap::Args)]
pub struct OutputArgs {
    /// What goes to standard output; github adds annotations and a step summary to human
    #[arg(long, default_value = "human")]
    pub format: Format,
    #[arg(long = "report", value_name = "KIND=PATH", value_parser = report_file)]
    #[arg(help = format!("Also write a report [kinds: {}]", kinds()))]
    pub reports: Vec<ReportFile>,
    /// Show every case, with its figures and prints
    #[arg(short, long)]
    pub verbose: bool,
}

#[derive(Clone)]
pub struct ReportFile {
    kind: Kind,
    path: PathBuf,
}

fn kinds() -> String {
    let values = Kind::value_variants().iter().filter_map(Kind::to_possible_value);
    let names: Vec<String> = values.map(|value| value.get_name().into()).collect();
    names.join(", ")
}

fn report_file(text: &str) -> Result<ReportFile, String> {
    let (kind, path) = text.split_once('=').unwrap_or_default();
    if path.is_empty() {
        return Err("write it as KIND=PATH, such as junit=report.xml".into());
    }
    let ignore_case = true;
    let kind = Kind::from_str(kind, ignore_case).map_err(|_| format!("the kinds are {}", kinds()))?;
    Ok(ReportFile { kind, path: path.into() })
}

impl OutputArgs {
    pub fn view(&self) -> View {
        View { width: console::width(), verbose: self.verbose }
    }

    pub fn has_report(&self, kind: Kind) -> bool {
        self.reports.iter().any(|report| report.kind == kind)
    }

    /// Fails if a report would replace this file. Only Moodle's worksheet is written back whole.
    pub fn check_spares(&self, input: &Path) -> anyhow::Result<()> {
        let Some(input) = input.canonicalize().ok().filter(|input| input.is_file()) else { return Ok(()) };
        for ReportFile { path, .. } in self.reports.iter().filter(|report| report.kind != Kind::Moodle) {
            let is_same = path.canonicalize().is_ok_and(|path| path == input);
            anyhow::ensure!(
                !is_same,
                "a report would replace {}, which is being read; give it another path",
                path.display()
            );
        }
        Ok(())
    }

    pub fn add_report(&mut self, kind: Kind, path: &Path) {
        self.reports.push(ReportFile { kind, path: path.into() });
    }

    /// Prints what is for people, unless standard output is for a program.
    pub fn say(&self, text: impl FnOnce() -> String) {
        match self.format {
            Format::Human => console::print(&text()),
            Format::Github => console::print(&github::quoted(&text(), RandomState::new().hash_one(()))),
            Format::Json => {}
        }
    }

    /// Prints a finished report if it was asked for, and writes its files.
    pub fn deliver(&self, report: &Report) -> Exit {
        match self.format {
            Format::Json => console::print(&json::render(report)),
            Format::Github => console::print(&github::annotations(report)),
            Format::Human => {}
        }
        let mut written = Vec::new();
        if self.format == Format::Github {
            written.push(append_step_summary(report));
        }
        for ReportFile { kind, path } in &self.reports {
            written.push(write_report(*kind, report, path));
        }
        let mut exit = Exit::Accepted;
        for error in written.into_iter().filter_map(Result::err) {
            exit = exit.max(console::error(&error.into()));
        }
        exit
    }

    /// Shows and delivers a report that was made whole, as those of `grade` and `merge` are.
    pub fn show_and_deliver(&self, mut report: Report, errors: Vec<JudgeError>) -> Exit {
        self.say(|| gradebook::render(&report, self.view()));
        let mut exit = if report.rejected().next().is_some() { Exit::Rejected } else { Exit::Accepted };
        for error in errors {
            exit = exit.max(record_error(&mut report, error));
        }
        exit.max(self.deliver(&report))
    }
}

/// Shows an error and keeps it in the report, unless it is there already.
pub fn record_error(report: &mut Report, error: JudgeError) -> Exit {
    if !report.errors.contains(&error.message) {
        console::error(&error);
        report.errors.push(error.message);
    }
    error.exit
}

fn write_report(kind: Kind, report: &Report, path: &Path) -> anyhow::Result<()> {
    for (path, text) in kind.render(report, path)? {
        atomic_file::write(&path, text.as_bytes())?;
    }
    Ok(())
}

fn append_step_summary(report: &Report) -> anyhow::Result<()> {
    let Some(path) = console::variable("GITHUB_STEP_SUMMARY") else { return Ok(()) };
    append_summary_to(Path::new(&path), report)
        .map_err(|error| machine_error(format!("cannot write the step summary {}: {error}", path.display())))
}

fn append_summary_to(path: &Path, report: &Report) -> io::Result<()> {
    let mut file = File::options().append(true).create(true).open(path)?;
    // Earlier commands of the same step may have used some of the file's room.
    let used = file.metadata()?.len();
    file.write_all(github::step_summary(report, used).as_bytes())
}
