//! What the practice commands show: a problem, the catalogue, progress and past submissions.

mod catalogue;
mod constraints;
mod markdown;
mod progress;
mod statement;
mod watching;

pub use catalogue::{catalogue, catalogue_json};
pub use progress::{agenda, stats, submissions, tally};
pub use statement::{approaches, hint, statement};
pub use watching::{command_line, prompt};

use colored::{ColoredString, Colorize};
use judge_engine::history::Status;
use judge_model::problem::Heading;
use judge_model::problem::file::Difficulty;
use judge_model::support::text::printable_line;

/// "289. Game of Life".
pub fn title(problem: &Heading) -> String {
    let number = problem.number.map(|number| format!("{number}. ")).unwrap_or_default();
    printable_line(&(number + &problem.title))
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
    judge_model::support::text::printable(&textwrap::fill(text, options)) + "\n"
}
