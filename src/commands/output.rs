//! Sends outcomes where the user asked: to the terminal as they come, and to reports at the end.

use super::console;
use crate::judging::{Outcome, Verdict};
use crate::report::files::{Kind, github};
use crate::report::gradebook;
use crate::report::human::{self, View};
use crate::report::saved::Report;
use crate::support::{Exit, Trouble, files, unable};
use clap::ValueEnum;
use std::hash::{BuildHasher, RandomState};
use std::io::Write;
use std::path::PathBuf;
use std::time::Instant;

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Human,
    Json,
    Github,
}

#[derive(Clone, clap::Args)]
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
        let write = |(kind, path): &(Kind, PathBuf)| files::write_atomically(path, kind.render(report).as_bytes());
        let summary = (self.format == Format::Github).then(|| append_step_summary(report));
        let failures = summary.into_iter().chain(self.reports.iter().map(write)).filter_map(Result::err);
        failures.map(|error| console::error(&error.into())).max().unwrap_or_default()
    }

    /// Shows and delivers a report that was made whole, as those of `grade` and `merge` are.
    pub fn conclude(&self, mut report: Report, troubles: Vec<Trouble>) -> Exit {
        self.say(|| gradebook::render(&report, self.view()));
        let verdicts = if report.rejected().next().is_some() { Exit::Rejected } else { Exit::Accepted };
        let troubles = troubles.into_iter().map(|trouble| record(&mut report, trouble)).max().unwrap_or_default();
        verdicts.max(troubles).max(self.deliver(&report))
    }
}

/// Shows a trouble and keeps it in the report, unless it is there already.
fn record(report: &mut Report, trouble: Trouble) -> Exit {
    if !report.errors.contains(&trouble.message) {
        console::error(&trouble);
        report.errors.push(trouble.message);
    }
    trouble.exit
}

/// Earlier commands of the same step may have written to the file, and have used some of its room.
fn append_step_summary(report: &Report) -> anyhow::Result<()> {
    let Some(path) = std::env::var_os("GITHUB_STEP_SUMMARY").filter(|path| !path.is_empty()) else { return Ok(()) };
    let append = || {
        let mut file = std::fs::File::options().append(true).create(true).open(&path)?;
        file.write_all(github::step_summary(report, file.metadata()?.len()).as_bytes())
    };
    append().map_err(|error| unable(format!("cannot write the step summary {}: {error}", path.display())))
}

pub struct Output {
    pub args: OutputArgs,
    report: Report,
    started: Instant,
    judged: usize,
    accepted: usize,
    exit: Exit,
}

impl Output {
    pub fn new(args: &OutputArgs) -> Self {
        Self {
            args: args.clone(),
            report: Report::default(),
            started: Instant::now(),
            judged: 0,
            accepted: 0,
            exit: Exit::Accepted,
        }
    }

    /// The solutions to one problem.
    pub fn outcomes(&mut self, outcomes: &[Outcome]) {
        self.args.say(|| human::outcomes(outcomes, self.args.view()));
        self.judged += outcomes.len();
        self.accepted += outcomes.iter().filter(|outcome| outcome.verdict == Verdict::Accepted).count();
        if self.args.format != Format::Human || !self.args.reports.is_empty() {
            self.report.results.extend(outcomes.iter().map(Into::into));
        }
    }

    /// A note on the last outcome, which took too long for the verdict to wait for it.
    pub fn late_note(&mut self, note: String) {
        self.args.say(|| human::notes(std::slice::from_ref(&note), self.args.view()));
        self.report.results.last_mut().into_iter().for_each(|result| result.notes.push(note.clone()));
    }

    pub fn trouble(&mut self, trouble: impl Into<Trouble>) {
        self.exit = self.exit.max(record(&mut self.report, trouble.into()));
    }

    pub fn finish(mut self, unmatched: Vec<String>) -> Exit {
        if self.judged > 0 {
            self.args.say(|| human::summary(self.accepted, self.judged, &unmatched, self.started.elapsed()));
        } else if self.exit == Exit::Accepted {
            self.trouble(match unmatched.first() {
                Some(first) => anyhow::anyhow!(
                    "nothing to judge: no file matches a problem, {first} among them; name one with --problem"
                ),
                None => {
                    anyhow::anyhow!("nothing to judge: there is no solution here; start one with `judge new PROBLEM`")
                }
            });
        }
        self.report.unmatched = unmatched;
        let verdicts = if self.accepted < self.judged { Exit::Rejected } else { Exit::Accepted };
        self.exit.max(verdicts).max(self.args.deliver(&self.report))
    }
}
