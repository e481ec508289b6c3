//! Turns rustc's errors into a message about the user's file alone.

use super::ALIAS;
use crate::language::CompileError;
use judge_model::problem::Source;
use judge_model::support::text::{counted, shortened};
use serde::Deserialize;
use std::collections::BTreeSet;

const MOST_ERRORS: usize = 5;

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

pub fn read(said: &str) -> Vec<Diagnostic> {
    let all = said.lines().filter_map(|line| serde_json::from_str::<Diagnostic>(line).ok());
    all.filter(|diagnostic| diagnostic.level.starts_with("error") && !diagnostic.message.starts_with("aborting due to"))
        .collect()
}

impl Diagnostic {
    pub fn has_place(&self) -> bool {
        !self.spans.is_empty()
    }

    pub fn text(&self) -> &str {
        self.rendered.as_ref().unwrap_or(&self.message)
    }

    fn line_in(&self, last_line: u32) -> Option<u32> {
        let own = self.spans.iter().filter(|span| span.file_name == ALIAS && span.line_start <= last_line);
        own.max_by_key(|span| span.is_primary).map(|span| span.line_start)
    }

    fn is_about_driver(&self, last_line: u32) -> bool {
        let ours =
            |span: &Span| span.file_name == "driver.rs" || (span.file_name == ALIAS && span.line_start > last_line);
        self.spans.iter().any(|span| span.is_primary && ours(span))
    }

    /// Without the notes and snippets that quote the driver.
    fn own_text(&self, last_line: u32) -> String {
        let mut kept: Vec<&str> = Vec::new();
        let mut in_driver = false;
        for line in self.text().lines() {
            if let Some(place) = line.trim_start().strip_prefix("--> ").or(line.trim_start().strip_prefix("::: ")) {
                in_driver = place.starts_with("driver.rs");
                if in_driver {
                    kept.pop_if(|heading| heading.starts_with("note") || heading.starts_with("help"));
                }
            }
            in_driver &= !line.starts_with(char::is_alphabetic);
            let number = line.split('|').next().and_then(|number| number.trim().parse::<u32>().ok());
            if !in_driver && number.is_none_or(|number| number <= last_line) && !line.contains("judge_") {
                kept.push(line);
            }
        }
        kept.join("\n").trim_end().into()
    }
}

pub fn explain(
    errors: &[Diagnostic],
    source: &Source,
    expected: &str,
    missing_crates: &BTreeSet<String>,
) -> CompileError {
    let last_line = source.text.lines().count() as u32 + 1;
    let (of_driver, own): (Vec<&Diagnostic>, Vec<&Diagnostic>) =
        errors.iter().partition(|error| error.is_about_driver(last_line));
    let mut parts: Vec<String> =
        own.iter().take(MOST_ERRORS).map(|error| shortened(&error.own_text(last_line), 4000)).collect();
    if own.len() > MOST_ERRORS {
        parts.push(format!("and {}", counted(own.len() - MOST_ERRORS, "more error")));
    }
    // An error of the file's own often breaks the driver too, and says more.
    if let Some(error) = of_driver.first().filter(|_| own.is_empty()) {
        let place = error.line_in(last_line).map(|line| format!(":{line}")).unwrap_or_default();
        parts.push(format!(
            "error: {ALIAS}{place} does not have the signature that this problem calls: {}\nexpected:\n{expected}",
            error.message
        ));
    }
    if !missing_crates.is_empty() && !own.is_empty() {
        let names = Vec::from_iter(missing_crates.iter().map(|name| format!("`{name}`"))).join(", ");
        parts.push(format!(
            "note: imports from {names} were left out; as on LeetCode, the only crates are rand, regex and itertools"
        ));
    }
    if parts.is_empty() {
        parts.push(format!("error: the compiler crashed on {ALIAS}; look for code that nests or expands without end"));
    }
    let message = parts.join("\n\n").replace("judge_prelude::", "").replace(ALIAS, &source.path);
    CompileError { message, line: own.iter().chain(&of_driver).find_map(|error| error.line_in(last_line)) }
}
