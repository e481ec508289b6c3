//! What the practice commands show: a problem, the catalogue, progress and past submissions.

mod agenda;
mod catalogue;
pub(super) mod constraints;
mod handout;
mod markdown;
mod mock;
pub(super) mod statement;
mod stats;
mod submissions;
mod teaching;
mod watching;

pub use agenda::agenda;
pub use catalogue::{catalogue, catalogue_json};
pub use handout::handout_page;
pub use mock::{mock_clock, mock_summary};
pub use statement::{Spoilers, statement};
pub use stats::{stats, tally};
pub use submissions::submissions;
pub use teaching::{approaches, editorial, hint};
pub use watching::{Key, ask_for_input, command_line, prompt, rows_of, screenful};

use colored::{ColoredString, Colorize};
use judge_engine::history::Status;
use judge_model::problem::Heading;
use judge_model::problem::file::Difficulty;
use judge_model::support::text::{counted, printable, printable_line};

/// Longer lines of prose are hard to read.
const WIDEST_PROSE: usize = 100;

/// "289. Game of Life".
fn title(problem: &Heading) -> String {
    match problem.number {
        Some(number) => printable_line(&format!("{number}. {}", problem.title)),
        None => printable_line(&problem.title),
    }
}

/// "3 days ago". Both times are in seconds since 1970.
fn ago(time: u64, now: u64) -> String {
    let seconds = now.saturating_sub(time) as usize;
    for (unit, seconds_in_unit) in [("day", 86_400), ("hour", 3600), ("minute", 60)] {
        if seconds >= seconds_in_unit {
            return counted(seconds / seconds_in_unit, unit) + " ago";
        }
    }
    "just now".into()
}

fn difficulty(difficulty: Option<Difficulty>) -> ColoredString {
    match difficulty {
        Some(Difficulty::Easy) => "easy".green(),
        Some(Difficulty::Medium) => "medium".yellow(),
        Some(Difficulty::Hard) => "hard".red(),
        None => "unrated".dimmed(),
    }
}

fn status(status: Status) -> ColoredString {
    let word = status.to_string();
    match status {
        Status::Failed => word.red(),
        Status::Due => word.yellow(),
        Status::Started => word.cyan(),
        Status::New => word.dimmed(),
        Status::Solved => word.green(),
    }
}

/// The first line follows `lead`, and the others lie under it. A path is never broken.
fn wrapped(text: &str, lead: &str, width: usize) -> String {
    let under = " ".repeat(lead.chars().count());
    let options = textwrap::Options::new(width)
        .initial_indent(lead)
        .subsequent_indent(&under)
        .break_words(false)
        .word_splitter(textwrap::WordSplitter::NoHyphenation);
    printable(&textwrap::fill(text, options)) + "\n"
}
