//! Reads what `tsc` prints, and words it for the author of the file.

use super::compile::Unit;
use super::starter;
use crate::language::CompileError;
use crate::language::common::tokens;
use crate::language::javascript::SYNTAX;
use judge_model::problem::Signature;
use judge_model::support::text::shortened;

const MOST_ERRORS: usize = 10;
const LONGEST_ERROR: usize = 1000;
/// A longer line is not shown under its error.
const LONGEST_LINE: usize = 200;

/// The codes of errors that say only that an import is not there, or has the ending `.ts`. What it would bring has the
/// type `any`, and fails only if it is used.
const IMPORT_ERRORS: [u32; 7] = [2307, 2580, 2591, 2732, 2792, 2882, 5097];
const UNKNOWN_NAME_ERRORS: [u32; 2] = [2304, 2552];
/// Those with a lower code are errors of syntax.
const FIRST_TYPE_ERROR: u32 = 2000;

/// From `FILE(LINE,COLUMN): error TSCODE: TEXT`, and the indented lines after it.
struct Diagnostic<'a> {
    unit: &'a Unit<'a>,
    line: usize,
    column: usize,
    code: u32,
    text: String,
}

impl Diagnostic<'_> {
    /// Whether it lies in what the judge added to the file.
    fn is_past_the_end(&self) -> bool {
        self.line > self.unit.original.split('\n').count()
    }

    fn is_about_the_signature(&self) -> bool {
        self.is_past_the_end() && self.code >= FIRST_TYPE_ERROR
    }

    /// The name that `tsc` cannot find, if that is the error.
    fn unknown_name(&self) -> Option<&str> {
        if UNKNOWN_NAME_ERRORS.contains(&self.code) { self.text.split('\'').nth(1) } else { None }
    }

    /// The method that a class lacks, if that is the error.
    fn missing_member(&self) -> Option<&str> {
        let (before, after) = self.text.split_once("' is missing in type ")?;
        if after.contains("required in type '$Due'") { before.rsplit('\'').next() } else { None }
    }

    fn is_harmless(&self) -> bool {
        if let Some(entry) = self.unknown_name()
            && self.is_about_the_signature()
        {
            // The file may export it without declaring it, as in `export { solve as twoSum }`.
            return tokens(self.unit.original, &SYNTAX).contains(&entry);
        }
        IMPORT_ERRORS.contains(&self.code)
    }

    /// A bracket that is never closed is noticed only after the file's last line.
    fn own_line(&self) -> usize {
        self.line.min(self.unit.original.trim_end().split('\n').count())
    }

    fn shown(&self) -> String {
        let (path, code, text) = (&self.unit.path, self.code, shortened(&self.text, LONGEST_ERROR));
        if self.is_past_the_end() {
            return format!("{path}:{}: error TS{code}: {text}", self.own_line());
        }
        let mut shown = format!("{path}:{}:{}: error TS{code}: {text}", self.line, self.column);
        let excerpt = self.unit.original.split('\n').nth(self.line.saturating_sub(1)).unwrap_or_default();
        if excerpt.len() <= LONGEST_LINE && !excerpt.trim().is_empty() {
            shown += &format!("\n{}\n{:>2$}", excerpt.replace('\t', " "), "^", self.column.min(LONGEST_LINE));
        }
        shown
    }
}

pub struct Reader<'a> {
    /// The solution is the first.
    pub units: &'a [Unit<'a>],
    pub signature: &'a Signature,
}

impl<'a> Reader<'a> {
    /// Whether `tsc` ran to its end, and found nothing that should stop the solution.
    pub fn finds_all_harmless(&self, output: &str) -> bool {
        self.read(output).is_some_and(|all| all.iter().all(Diagnostic::is_harmless))
    }

    pub fn explain(&self, output: &str) -> CompileError {
        let solution = &self.units[0];
        let Some(mut errors) = self.read(output) else {
            let message = format!("{}: tsc failed on this file\n{}", solution.path, crash_summary(output));
            return CompileError { message, line: None, may_be_machines: true };
        };
        errors.retain(|error| !error.is_harmless());
        let (mismatches, mut own): (Vec<_>, Vec<_>) = errors.into_iter().partition(Diagnostic::is_about_the_signature);
        if own.is_empty() {
            return self.wrong_signature(&mismatches);
        }

        // One unclosed bracket spoils each line that the judge added.
        own.dedup_by(|later, _| later.is_past_the_end());
        let mut parts: Vec<String> = own.iter().take(MOST_ERRORS).map(Diagnostic::shown).collect();
        if own.len() > MOST_ERRORS {
            parts.push(format!("and {} more", own.len() - MOST_ERRORS));
        }
        let in_solution = own.iter().find(|error| error.unit.file == solution.file);
        let line = in_solution.map(|error| error.own_line() as u32);
        CompileError { message: parts.join("\n"), line, may_be_machines: false }
    }

    fn wrong_signature(&self, mismatches: &[Diagnostic]) -> CompileError {
        let path = &self.units[0].path;
        let missing = mismatches.iter().find_map(|error| error.unknown_name().or(error.missing_member()));
        let fault = match missing {
            Some(name) => format!("{path} does not define `{name}`"),
            None => format!("{path} does not have the signature that the problem calls"),
        };
        let message = format!("error: {fault}\nexpected:\n{}", starter::entry(self.signature).trim_end());
        CompileError { message, line: None, may_be_machines: false }
    }

    /// None unless the output is errors in the user's files, and nothing else.
    fn read(&self, output: &str) -> Option<Vec<Diagnostic<'a>>> {
        let mut all: Vec<Diagnostic> = Vec::new();
        for line in output.lines() {
            if line.starts_with(' ') {
                all.last_mut()?.text += &format!("\n{line}");
            } else {
                all.push(self.units.iter().find_map(|unit| parse(unit, line))?);
            }
        }
        if all.is_empty() { None } else { Some(all) }
    }
}

fn parse<'a>(unit: &'a Unit, line: &str) -> Option<Diagnostic<'a>> {
    let rest = line.strip_prefix(&unit.file)?.strip_prefix('(')?;
    let (place, rest) = rest.split_once("): error TS")?;
    let (line, column) = place.split_once(',')?;
    let (code, text) = rest.split_once(": ")?;
    Some(Diagnostic {
        unit,
        line: line.parse().ok()?,
        column: column.parse().ok()?,
        code: code.parse().ok()?,
        text: text.into(),
    })
}

/// The compiler's own stack would tell the author nothing.
fn crash_summary(output: &str) -> String {
    let names_the_cause = |line: &&str| line.contains("error") || line.contains("Error: ") || line.starts_with("panic");
    shortened(output.lines().find(names_the_cause).unwrap_or(output).trim(), LONGEST_ERROR)
}
