//! Reads the compiler's output, and cuts it down to what concerns the user's files.

use super::adapt::IMPORTS_SUFFIX;
use super::imports::Absent;
use super::starter::outline;
use super::toolchain::LEETCODE_VERSION;
use super::{ALIAS, DRIVER_FILE};
use crate::language::CompileError;
use crate::process::missing_library;
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use judge_model::support::text::shortened;
use std::collections::BTreeSet;

const MOST_ERRORS: usize = 10;
const LONGEST_MESSAGE: usize = 600;
const LONGEST_EXCERPT: usize = 200;

pub struct Context<'a> {
    pub source: &'a Source,
    pub signature: &'a Signature,
    pub absent: &'a [Absent],
    /// The toolchain's, as `toolchain::version_number` gives it.
    pub version: u32,
}

/// `FILE:LINE:COLUMN: TEXT`, or the same without a column.
struct Message<'a> {
    file: &'a str,
    line: usize,
    /// In bytes, from 1.
    column: Option<usize>,
    /// With the indented lines that follow it.
    text: String,
}

impl<'a> Message<'a> {
    fn all_in(output: &'a str) -> Vec<Self> {
        let mut messages: Vec<Self> = Vec::new();
        for line in output.lines() {
            match messages.last_mut() {
                Some(message) if line.starts_with('\t') => message.text += &format!("\n  {}", line.trim_start()),
                _ => messages.extend(Self::read(line)),
            }
        }
        messages
    }

    fn read(line: &'a str) -> Option<Self> {
        let (colon, _) =
            line.match_indices(':').find(|(at, _)| line[at + 1..].starts_with(|next: char| next.is_ascii_digit()))?;
        let (numbers, text) = line[colon + 1..].split_once(": ")?;
        // The place in the file that was compiled may follow, in brackets.
        let mut numbers = numbers.split('[').next()?.split(':');
        let line_number = numbers.next()?.parse().ok()?;
        let column = numbers.next().and_then(|column| column.parse().ok());
        Some(Self { file: &line[..colon], line: line_number, column, text: text.into() })
    }

    /// With its line as the user wrote it, and a mark under the column.
    fn shown(&self, text: &str) -> String {
        let column = self.column.map_or(String::new(), |column| format!(":{column}"));
        let heading = format!("{}:{}{column}: {}", self.file, self.line, shortened(&self.text, LONGEST_MESSAGE));
        let Some(written) = text.lines().nth(self.line.saturating_sub(1)) else { return heading };
        let untabbed = |text: &str| text.replace('\t', "    ");
        let mut shown = format!("{heading}\n{:5} | {}", self.line, shortened(&untabbed(written), LONGEST_EXCERPT));
        if let Some(before) = self.column.and_then(|column| written.get(..column.saturating_sub(1)))
            && before.len() < LONGEST_EXCERPT
        {
            shown += &format!("\n      | {}^", " ".repeat(untabbed(before).chars().count()));
        }
        shown
    }
}

/// The indices among the imports of `file_name`, in order.
pub fn unused_imports(output: &str, file_name: &str) -> BTreeSet<usize> {
    let imports = format!("{file_name}{IMPORTS_SUFFIX}");
    let messages = Message::all_in(output).into_iter();
    let unused = messages.filter(|message| message.file == imports && message.text.contains("not used"));
    unused.map(|message| message.line.saturating_sub(1)).collect()
}

pub fn reports_memory_limit(output: &str) -> bool {
    output.lines().any(|line| line.starts_with("fatal error: ") && line.contains("memory"))
}

/// An outer error says that one of LeetCode's libraries is missing, which is not the solution's fault.
pub fn explain(output: &str, context: &Context) -> Result<CompileError> {
    let messages = Message::all_in(output);
    let used_absent = context.absent.iter().filter(|absent| messages.iter().any(|message| needs(message, absent)));
    let used_absent: Vec<&Absent> = used_absent.collect();
    if let Some(library) = used_absent.iter().find_map(|absent| absent.library) {
        return Err(missing_library(library));
    }

    let mut shown = Vec::new();
    for message in &messages {
        shown.extend(text_of(message.file, context.source).map(|text| message.shown(text)));
    }
    if shown.is_empty() {
        return Ok(match messages.iter().find(|message| message.file == DRIVER_FILE) {
            Some(message) => wrong_signature(message, context),
            None => unplaced(output, context.source),
        });
    }

    shown.truncate(MOST_ERRORS);
    let mut text = named(&shown.join("\n"), context.source);
    for Absent { path, .. } in used_absent {
        let path = shortened(path, LONGEST_EXCERPT);
        text += &format!("\nnote: the judge has no package \"{path}\"; copy what the solution needs into its folder");
    }
    if context.version < LEETCODE_VERSION {
        text += &format!("\nnote: this is Go 1.{}, and LeetCode has 1.{LEETCODE_VERSION}", context.version);
    }
    let line = messages.iter().find(|message| message.file == ALIAS).map(|message| message.line as u32);
    Ok(CompileError { message: text, line, may_be_machines: output.contains("internal compiler error") })
}

fn needs(message: &Message, absent: &Absent) -> bool {
    let undefined = message.text.strip_prefix("undefined: ");
    undefined.is_some_and(|name| name == absent.name || absent.name == ".")
}

/// None for a file that is not the user's.
fn text_of<'a>(alias: &str, source: &'a Source) -> Option<&'a str> {
    if alias == ALIAS {
        return Some(&source.text);
    }
    Some(&source.neighbours.iter().find(|neighbour| neighbour.alias() == alias)?.text)
}

fn named(message: &str, source: &Source) -> String {
    source.name_files_in(&message.replace("judge_runtime.", ""), ALIAS)
}

/// The error for a file that has no fault of its own, and that the driver cannot call.
fn wrong_signature(first: &Message, context: &Context) -> CompileError {
    let mut message = format!("error: {} does not have the signature that this problem calls", context.source.path);
    let reason = first.text.lines().next().unwrap_or_default().replace("judge_object.", "").replace("judge_node.", "");
    let names_the_driver = reason.contains("judge_");
    if !names_the_driver {
        message += &format!(": {}", shortened(&reason, LONGEST_MESSAGE));
    }
    message += &format!("\nexpected:\n{}", outline(context.signature));
    CompileError { message, line: None, may_be_machines: false }
}

/// The linker has failed, or the compiler itself. A full disk does that, and so does a huge array.
fn unplaced(output: &str, source: &Source) -> CompileError {
    let first_line = output.lines().next().unwrap_or_default();
    let reason = Message::read(first_line).map_or(first_line.into(), |message| message.text);
    let reason = shortened(&reason, LONGEST_MESSAGE);
    let message = format!("error: {} cannot be built: {}", source.path, named(&reason, source));
    CompileError { message, line: None, may_be_machines: true }
}
