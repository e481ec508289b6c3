//! Turns rustc's errors into a message about the user's file alone.
//!
//! The judge's code is in `DRIVER_FILE`, and in the compiled file after the user's last line.

use super::{ALIAS, DRIVER_FILE};
use crate::language::CompileError;
use judge_model::problem::{Neighbour, Source};
use judge_model::support::text::{counted, shortened};
use serde::Deserialize;
use std::collections::BTreeSet;

const MOST_ERRORS: usize = 5;
const LONGEST_ERROR: usize = 4000;

/// One line of rustc's JSON output.
#[derive(Deserialize)]
pub struct Diagnostic {
    message: String,
    level: String,
    spans: Vec<Span>,
    rendered: Option<String>,
}

#[derive(Deserialize)]
struct Span {
    file_name: String,
    line_start: u32,
    is_primary: bool,
}

impl Span {
    fn is_in_users_code(&self, last_line: u32) -> bool {
        self.file_name == ALIAS && self.line_start <= last_line
    }

    fn is_in_driver(&self, last_line: u32) -> bool {
        self.file_name == DRIVER_FILE || (self.file_name == ALIAS && self.line_start > last_line)
    }
}

pub fn read_errors(output: &str) -> Vec<Diagnostic> {
    let mut errors = Vec::new();
    for line in output.lines() {
        let Ok(diagnostic) = serde_json::from_str::<Diagnostic>(line) else { continue };
        let is_summary = diagnostic.message.starts_with("aborting due to");
        if diagnostic.level.starts_with("error") && !is_summary {
            errors.push(diagnostic);
        }
    }
    errors
}

/// Whether the linker, or the program that runs it, was killed.
pub fn reports_kill(output: &str) -> bool {
    let signs = ["signal: 9", "signal: 15", "with signal 9", "with signal 15"];
    let is_kill = |error: &Diagnostic| !error.has_place() && signs.iter().any(|sign| error.text().contains(sign));
    read_errors(output).iter().any(is_kill)
}

impl Diagnostic {
    fn has_place(&self) -> bool {
        !self.spans.is_empty()
    }

    fn text(&self) -> &str {
        self.rendered.as_ref().unwrap_or(&self.message)
    }

    /// The line of the user's code that it is about, from a primary span if there is one.
    fn users_line(&self, last_line: u32) -> Option<u32> {
        let spans = self.spans.iter().filter(|span| span.is_in_users_code(last_line));
        let best = spans.max_by_key(|span| span.is_primary)?;
        Some(best.line_start)
    }

    fn is_about_driver(&self, last_line: u32) -> bool {
        self.spans.iter().any(|span| span.is_primary && span.is_in_driver(last_line))
    }

    /// Without the notes and snippets that quote the driver.
    fn text_without_driver(&self, last_line: u32) -> String {
        let mut kept: Vec<&str> = Vec::new();
        let mut in_driver_snippet = false;
        let mut in_neighbour = false;
        for line in self.text().lines() {
            let is_heading = line.starts_with(char::is_alphabetic);
            if is_heading {
                in_driver_snippet = false;
            } else if let Some(place) = snippet_place(line) {
                in_driver_snippet = place.starts_with(DRIVER_FILE);
                in_neighbour = place.starts_with(Neighbour::FOLDER);
                if in_driver_snippet {
                    kept.pop_if(|heading| heading.starts_with("note") || heading.starts_with("help"));
                }
            }
            let is_past_users_code = !in_neighbour && quoted_line_number(line).is_some_and(|number| number > last_line);
            let names_the_driver = line.contains("judge_");
            if !in_driver_snippet && !is_past_users_code && !names_the_driver {
                kept.push(line);
            }
        }
        kept.join("\n").trim_end().into()
    }
}

/// The place in a line that opens a snippet, such as `--> solution.rs:3:5`.
fn snippet_place(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("--> ").or(line.strip_prefix("::: "))
}

/// The 12 of a snippet's line such as `12 | let x = 1;`.
fn quoted_line_number(line: &str) -> Option<u32> {
    let margin = line.split('|').next()?;
    margin.trim().parse().ok()
}

/// `expected` is the outline that the driver calls, and `missing_crates` are those whose imports were removed.
pub fn explain(
    errors: &[Diagnostic],
    source: &Source,
    expected: &str,
    missing_crates: &BTreeSet<String>,
) -> CompileError {
    let last_line = source.text.lines().count() as u32 + 1;
    let (driver_errors, users_errors): (Vec<&Diagnostic>, Vec<&Diagnostic>) =
        errors.iter().partition(|error| error.is_about_driver(last_line));

    // An error in the user's code often breaks the driver too, and says more.
    let message = if !users_errors.is_empty() {
        list_errors(&users_errors, last_line, missing_crates)
    } else if let Some(error) = driver_errors.first() {
        wrong_signature(error, last_line, expected)
    } else {
        format!("error: the compiler crashed on {ALIAS}; look for code that nests or expands without end")
    };
    let message = source.name_files_anywhere_in(&message.replace("judge_prelude::", ""), ALIAS);
    let line = users_errors.iter().chain(&driver_errors).find_map(|error| error.users_line(last_line));
    // An error with no place in the code may be the toolchain's, or a full disk's.
    CompileError { message, line, may_be_machines: !errors.iter().any(Diagnostic::has_place) }
}

fn list_errors(errors: &[&Diagnostic], last_line: u32, missing_crates: &BTreeSet<String>) -> String {
    let mut paragraphs = Vec::new();
    for error in errors.iter().take(MOST_ERRORS) {
        paragraphs.push(shortened(&error.text_without_driver(last_line), LONGEST_ERROR));
    }
    if errors.len() > MOST_ERRORS {
        paragraphs.push(format!("and {}", counted(errors.len() - MOST_ERRORS, "more error")));
    }
    if !missing_crates.is_empty() {
        let names: Vec<String> = missing_crates.iter().map(|name| format!("`{name}`")).collect();
        paragraphs.push(format!(
            "note: imports from {} were left out; as on LeetCode, the only crates are rand, regex and itertools",
            names.join(", ")
        ));
    }
    paragraphs.join("\n\n")
}

fn wrong_signature(error: &Diagnostic, last_line: u32, expected: &str) -> String {
    let place = match error.users_line(last_line) {
        Some(line) => format!("{ALIAS}:{line}"),
        None => ALIAS.into(),
    };
    let reason = &error.message;
    format!("error: {place} does not have the signature that this problem calls: {reason}\nexpected:\n{expected}")
}
