//! Cuts a compiler's messages down to what concerns the user's file.

use super::ALIAS;
use super::adapt::RECURSIVE;
use crate::language::CompileError;
use judge_model::problem::Source;
use judge_model::support::text::shortened;

const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 400;

/// The line of the user's file that a message is about.
fn line_of(message: &str) -> Option<u32> {
    message.strip_prefix(ALIAS)?.strip_prefix(':')?.split(':').next()?.parse().ok()
}

/// An error's own words, without its place.
fn complaint(message: &str) -> Option<&str> {
    let linker = || ["undefined reference", "multiple definition"].iter().find_map(|words| message.find(words));
    Some(&message[message.find("error: ").map(|at| at + "error: ".len()).or_else(linker)?..]).filter(|_| {
        !message.starts_with([' ', '\t']) && !message.contains("ld returned") && !message.contains("linker command")
    })
}

pub fn first_complaint(said: &str) -> String {
    shortened(said.lines().find_map(complaint).unwrap_or("it cannot be linked"), LONGEST_LINE)
}

/// Keeps the messages in the user's file with their excerpts, and the errors that it causes in headers.
pub fn explain(said: &str, source: &Source, left_out: &[&str]) -> CompileError {
    let (mut kept, mut in_own) = (Vec::new(), false);
    for message in said.lines().map(|message| message.strip_prefix("./").unwrap_or(message)) {
        // GCC indents an excerpt; older versions of Clang do not.
        let is_heading = !message.starts_with(' ') && (message.contains(": ") || message.starts_with("In file"));
        if is_heading || message.ends_with(" generated.") || message.starts_with("compilation terminated") {
            in_own = line_of(message).is_some();
        }
        if in_own {
            kept.push(shortened(message, LONGEST_LINE));
        } else if let Some(complaint) = complaint(message) {
            kept.push(format!("error: {}", shortened(complaint, LONGEST_LINE)));
        }
    }
    let first =
        |wanted: &str| kept.iter().filter(|message| message.contains(wanted)).find_map(|message| line_of(message));
    let line = first("error: ").or_else(|| first(""));
    kept.truncate(MOST_LINES);
    if kept.is_empty() {
        kept.push(format!("error: the compiler failed on {ALIAS}; look for code that nests or expands without end"));
    }
    if !left_out.is_empty() {
        let names = shortened(&left_out.join(", "), LONGEST_LINE);
        kept.push(format!("note: a solution is one file, so these includes were left out: {names}"));
    }
    let message = kept.join("\n").replace("judge_own_main", "main").replace(RECURSIVE, "");
    CompileError { message: message.replace(ALIAS, &source.path), line }
}
