//! Listens to an operation that judges solutions. It prints verdicts as they come, and delivers reports at the end.

use super::console::{self, ProgressBar};
use super::context::Context;
use super::output::{Format, OutputArgs, record_error};
use crate::report::{describe, human};
use anyhow::{Result, anyhow};
use judge_engine::judging::{Outcome, Verdict};
use judge_engine::operations::{Event, Request};
use judge_engine::saved::Report;
use judge_model::support::{Exit, JudgeError};
use std::time::Instant;

/// Performs a request, and prints all that comes of it.
pub fn perform_and_print(context: &Context, request: &Request, output: OutputArgs) -> Result<Exit> {
    let mut printer = Printer::new(output);
    context.perform(request, &mut |event| printer.print(event))?;
    Ok(printer.finish())
}

pub struct Printer {
    output: OutputArgs,
    report: Report,
    bar: ProgressBar,
    started: Instant,
    verdicts: Vec<Verdict>,
    /// What the errors so far have earned.
    exit: Exit,
}

impl Printer {
    pub fn new(output: OutputArgs) -> Self {
        Self {
            output,
            report: Report::default(),
            bar: ProgressBar::start("judged", 0),
            started: Instant::now(),
            verdicts: Vec::new(),
            exit: Exit::Accepted,
        }
    }

    pub fn print(&mut self, event: Event) {
        match event {
            Event::Selected { solutions, unmatched, passed_over } => {
                self.bar.advance(0, solutions);
                for line in describe::passed_over(&passed_over, self.output.verbose) {
                    console::warn(&line);
                }
                self.report.unmatched = unmatched;
                self.report.passed_over = passed_over;
            }
            Event::Advanced { done, total } => self.bar.advance(done, total),
            Event::InputsPassed { count } => self.bar.describe(format!("{count} inputs passed")),
            Event::Judged { outcomes } => self.outcomes(&outcomes),
            Event::LateNote { note } => self.late_note(note),
            Event::Note { message } => console::note(&message),
            Event::Warning { message } => console::warn(&message),
            Event::Error(error) => self.error(error),
            Event::CaseJudged { .. }
            | Event::CaseAdded { .. }
            | Event::AnswerRefused { .. }
            | Event::Progress(_)
            | Event::Mock(_) => {}
        }
    }

    fn outcomes(&mut self, outcomes: &[Outcome]) {
        self.output.say(|| human::outcomes(outcomes, self.output.view()));
        self.verdicts.extend(outcomes.iter().map(|outcome| outcome.verdict));
        let report_is_wanted = self.output.format != Format::Human || !self.output.reports.is_empty();
        if report_is_wanted {
            self.report.results.extend(outcomes.iter().map(Into::into));
        }
    }

    fn late_note(&mut self, note: String) {
        self.output.say(|| human::notes(std::slice::from_ref(&note), self.output.view()));
        if let Some(result) = self.report.results.last_mut() {
            result.notes.push(note);
        }
    }

    fn error(&mut self, error: JudgeError) {
        self.exit = self.exit.max(record_error(&mut self.report, error));
    }

    pub fn finish(mut self) -> Exit {
        if !self.verdicts.is_empty() {
            let elapsed = self.started.elapsed();
            self.output.say(|| human::summary(&self.verdicts, &self.report.unmatched, elapsed));
        } else if self.exit == Exit::Accepted {
            self.error(nothing_to_judge(&self.report.unmatched).into());
        }
        let is_rejected = self.verdicts.iter().any(|verdict| verdict.is_rejection());
        let verdicts = if is_rejected { Exit::Rejected } else { Exit::Accepted };
        self.exit.max(verdicts).max(self.output.deliver(&self.report))
    }
}

fn nothing_to_judge(unmatched: &[String]) -> anyhow::Error {
    match unmatched.first() {
        Some(first) => {
            anyhow!("nothing to judge: no file matches a problem, {first} among them; name one with --problem")
        }
        None => anyhow!("nothing to judge: there is no solution here; start one with `judge new PROBLEM`"),
    }
}
