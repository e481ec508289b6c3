//! Reads a compiler's output, and cuts it down to what concerns the user's file.

use super::starter::outline;
use super::{ALIAS, UNIT_FILE};
use crate::language::CompileError;
use judge_model::problem::{Neighbour, Signature, Source};
use judge_model::support::text::shortened;

const MOST_LINES: usize = 40;
const LONGEST_LINE: usize = 400;

/// What a compiler says when one of its subprocesses meets the limits on a tool.
const LIMIT_SIGNS: [&str; 4] =
    ["signal terminated program", "time limit exceeded", "out of memory", "memory exhausted"];

/// The same, when one of them is killed.
const KILL_SIGNS: [&str; 8] = [
    "Killed signal",
    "Terminated signal",
    "Hangup signal",
    "Interrupt signal",
    "with signal 9",
    "with signal 15",
    "command: Killed",
    "command: Terminated",
];

const FULL_DISK_SIGNS: [&str; 3] = ["No space left on device", "File too large", "Disk quota exceeded"];

/// A compiler that says one of these has failed itself, whichever line it blames.
const BREAKDOWN_SIGNS: [&str; 4] = ["internal compiler error", "error writing", "error closing", "precompiled header"];

/// What g++ says of code that Clang, and so LeetCode, takes: a member named for its type, and a lambda that captures
/// an array of variable length or that calls itself.
const GCC_ONLY_SIGNS: [&str; 4] =
    ["changes meaning of", "variably-modified type", "::~<lambda>()", "before deduction of"];

const NEWER_LIBRARY_SIGNS: [&str; 3] = ["member of 'std::ranges", "member of 'std::views", "in namespace 'std::ranges"];

/// In the words of GNU's linkers, and of Apple's.
const LINKER_ERRORS: [&str; 5] =
    ["undefined reference", "multiple definition", "Undefined symbols", "referenced from:", "duplicate symbol"];

/// The compiler blames the line that it had reached, which may be the user's.
pub fn reports_full_disk(output: &str) -> bool {
    let failed_writes: Vec<&str> =
        output.lines().filter_map(error_text).filter(|text| text.starts_with("error ")).collect();
    FULL_DISK_SIGNS
        .iter()
        .any(|sign| compiler_says(output, sign) || failed_writes.iter().any(|text| text.ends_with(sign)))
}

fn reports_breakdown(output: &str) -> bool {
    BREAKDOWN_SIGNS.iter().any(|sign| output.contains(sign))
}

pub fn reports_limit(output: &str) -> bool {
    LIMIT_SIGNS.iter().any(|sign| compiler_says(output, sign))
}

pub fn reports_kill(output: &str) -> bool {
    KILL_SIGNS.iter().any(|sign| compiler_says(output, sign))
}

/// Whether each error is about a member such as `stack<int> stack;`, which `-fpermissive` lets pass.
pub fn has_only_renamed_types(output: &str) -> bool {
    let errors: Vec<&str> = output.lines().filter_map(error_text).collect();
    !errors.is_empty() && errors.iter().all(|error| error.contains("changes meaning of"))
}

/// By the first error alone, because the rest may follow from it.
pub fn is_refused_by_gcc_alone(error: &CompileError, source: &Source) -> bool {
    let mut lines = error.message.lines().filter(|line| !line.starts_with(' '));
    let Some(first) = lines.find(|line| line.contains("error: ") || line.contains("sorry, ")) else { return false };
    let is_true_error = first.contains("before deduction of") && !source.text.contains("this auto");
    !is_true_error && GCC_ONLY_SIGNS.iter().any(|sign| first.contains(sign))
}

/// Lines about the user's code do not count, because they can quote any words.
fn compiler_says(output: &str, words: &str) -> bool {
    output.lines().any(|line| {
        let is_about_code = line.contains(ALIAS) || place_of(line).is_some() || line.starts_with(' ');
        !is_about_code && line.contains(words)
    })
}

pub fn blames_driver(output: &str) -> bool {
    let place = format!("{UNIT_FILE}:");
    output.lines().any(|line| line.starts_with(&place) && !line.contains("note: "))
}

/// The error for a file that compiles alone, but not with the driver.
pub fn wrong_signature(output: &str, source: &Source, signature: &Signature) -> CompileError {
    let first_error = output.lines().find_map(error_text).unwrap_or("it cannot be linked");
    let reason = shortened(first_error, LONGEST_LINE);

    let mut message = format!("error: {} does not have the signature that this problem calls", source.path);
    let names_the_driver = reason.contains("judge_");
    if !names_the_driver {
        message += &format!(": {reason}");
    }
    message += &format!("\nexpected:\n{}", outline(signature));
    CompileError { message, line: None, may_be_machines: reports_breakdown(output) }
}

/// The error for a file that does not compile. `left_out` names the includes that were removed from it.
pub fn explain(output: &str, source: &Source, left_out: &[String]) -> CompileError {
    let mut lines = relevant_lines(output);
    let line = first_line_number(&lines);
    let has_place = lines.iter().any(|line| place_of(line).is_some());

    lines.truncate(MOST_LINES);
    quote_as_written(&mut lines, source);
    if lines.is_empty() {
        lines.push(format!("error: the compiler failed on {ALIAS}; look for code that nests or expands without end"));
    }
    if !left_out.is_empty() {
        let names = shortened(&left_out.join(", "), LONGEST_LINE);
        lines.push(format!("note: these includes were left out, as they are not in the solution's folder: {names}"));
    }
    if NEWER_LIBRARY_SIGNS.iter().any(|sign| output.contains(sign)) {
        lines.push("note: if that name is C++23, this compiler's library may be too old; LeetCode has GCC 14's".into());
    }

    let message = lines.join("\n").replace("judge_own_main", "main").replace("judge_runtime::", "");
    CompileError {
        message: source.name_files_anywhere_in(&message, ALIAS),
        line,
        may_be_machines: !has_place || reports_breakdown(output),
    }
}

/// Puts back each quoted line that the judge has rewritten. Its caret would then be out of place, and goes.
fn quote_as_written(lines: &mut Vec<String>, source: &Source) {
    let mut follows_rewritten = false;
    let mut text = &source.text;
    lines.retain_mut(|line| {
        if let Some((file, _)) = place_of(line) {
            let neighbour = source.neighbours.iter().find(|neighbour| neighbour.alias() == file);
            text = neighbour.map_or(&source.text, |neighbour| &neighbour.text);
        }
        let Some((margin, quoted)) = line.split_once(" | ").filter(|_| line.starts_with(' ')) else { return true };
        let Ok(number) = margin.trim().parse::<usize>() else { return !follows_rewritten };
        let written = text.lines().nth(number.saturating_sub(1)).unwrap_or_default();
        follows_rewritten = !written.split_whitespace().eq(quoted.split_whitespace()) && !quoted.ends_with('…');
        if follows_rewritten {
            *line = shortened(&format!("{margin} | {written}"), LONGEST_LINE);
        }
        true
    });
}

/// The messages in the user's files with their excerpts, and the errors that it causes in headers.
fn relevant_lines(output: &str) -> Vec<String> {
    let mut kept = Vec::new();
    let mut in_users_file = false;
    for line in output.lines() {
        let line = line.strip_prefix("./").unwrap_or(line);
        if starts_message(line) {
            in_users_file = place_of(line).is_some();
        }
        if in_users_file {
            kept.push(shortened(line, LONGEST_LINE));
        } else if let Some(text) = error_text(line) {
            kept.push(format!("error: {}", shortened(text, LONGEST_LINE)));
        }
    }
    kept
}

/// False for a line of an excerpt. GCC indents those, but older versions of Clang do not.
fn starts_message(line: &str) -> bool {
    let is_heading = !line.starts_with(' ') && (line.contains(": ") || line.starts_with("In file"));
    let is_summary = line.ends_with(" generated.") || line.starts_with("compilation terminated");
    is_heading || is_summary
}

/// Of the first error in the user's file, or failing that of the first note there.
fn first_line_number(lines: &[String]) -> Option<u32> {
    let mut errors = lines.iter().filter(|line| line.contains("error: "));
    if let Some(number) = errors.find_map(|line| line_number(line)) {
        return Some(number);
    }
    lines.iter().find_map(|line| line_number(line))
}

/// The 12 of a message that starts with `solution.cpp:12:`.
fn line_number(message: &str) -> Option<u32> {
    let (file, number) = place_of(message)?;
    (file == ALIAS).then_some(number)
}

/// The file and the line that a message starts with, if that is the solution or a neighbour.
fn place_of(message: &str) -> Option<(&str, u32)> {
    let mut parts = message.strip_prefix("./").unwrap_or(message).split(':');
    let file = parts.next()?;
    let number = parts.next()?.parse().ok()?;
    (file == ALIAS || file.starts_with(Neighbour::FOLDER)).then_some((file, number))
}

/// An error's own words, without its place. None for a line that is no error.
fn error_text(line: &str) -> Option<&str> {
    let is_excerpt = line.starts_with([' ', '\t']);
    let is_linker_summary = line.contains("ld returned") || line.contains("linker command");
    if is_excerpt || is_linker_summary {
        return None;
    }
    if let Some((_, text)) = line.split_once("error: ") {
        return Some(text);
    }
    let start = LINKER_ERRORS.iter().find_map(|words| line.find(words))?;
    Some(&line[start..])
}
