//! The options that choose where results go, and the writing of reports.

use super::console;
use crate::report::files::{Kind, github};
use crate::report::gradebook;
use crate::report::human::View;
use clap::ValueEnum;
use judge_engine::atomic_file;
use judge_engine::saved::Report;
use judge_model::support::{Exit, JudgeError, machine_error};
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;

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
    pub reports: Vec<(Kind, PathBuf)>,
    /// Show every case, with its figures and prints
    #[arg(short, long)]
    pub verbose: bool,
}

fn kinds() -> String {
    let values = Kind::value_variants().iter().filter_map(Kind::to_possible_value);
    Vec::from_iter(values.map(|value| value.get_name().to_owned())).join(", ")
}

fn report_file(text: &str) -> Result<(Kind, PathBuf), String> {
    let (kind, path) = text
        .split_once('=')
        .filter(|(_, path)| !path.is_empty())
        .ok_or("write it as KIND=PATH, such as junit=report.xml")?;
    Ok((Kind::from_str(kind, true).map_err(|_| format!("the kinds are {}", kinds()))?, path.into()))
}

impl OutputArgs {
    pub fn view(&self) -> View {
        View { width: console::width(), verbose: self.verbose }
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
            Format::Json => console::print(&Kind::Json.render(report)),
            Format::Github => console::print(&github::annotations(report)),
            Format::Human => {}
        }
        let mut written = Vec::new();
        if self.format == Format::Github {
            written.push(append_step_summary(report));
        }
        for (kind, path) in &self.reports {
            written.push(atomic_file::write(path, kind.render(report).as_bytes()));
        }
        let failures = written.into_iter().filter_map(Result::err);
        failures.map(|error| console::error(&error.into())).max().unwrap_or_default()
    }

    /// Shows and delivers a report that was made whole, as those of `grade` and `merge` are.
    pub fn conclude(&self, mut report: Report, errors: Vec<JudgeError>) -> Exit {
        self.say(|| gradebook::render(&report, self.view()));
        let verdicts = if report.rejected().next().is_some() { Exit::Rejected } else { Exit::Accepted };
        let errors = errors.into_iter().map(|error| record_error(&mut report, error)).max().unwrap_or_default();
        verdicts.max(errors).max(self.deliver(&report))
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

/// Earlier commands of the same step may have written to the file, and have used some of its room.
fn append_step_summary(report: &Report) -> anyhow::Result<()> {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else { return Ok(()) };
    let append = || {
        let mut file = std::fs::File::options().append(true).create(true).open(&path)?;
        file.write_all(github::step_summary(report, file.metadata()?.len()).as_bytes())
    };
    append().map_err(|error| machine_error(format!("cannot write the step summary {}: {error}", path.display())))
}
