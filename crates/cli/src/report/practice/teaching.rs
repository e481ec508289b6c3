//! Help with a problem, which is shown only on request: its hints, its editorial and its solutions.

use super::{WIDEST_PROSE, markdown, title};
use colored::Colorize;
use judge_engine::workspace::Solution;
use judge_model::problem::Problem;
use judge_model::support::text::{printable, printable_line};

/// Hints are numbered from 1.
pub fn hint(problem: &Problem, number: usize, width: usize) -> Option<String> {
    let text = problem.hints.get(number.checked_sub(1)?)?;
    let heading = format!("Hint {number} of {}", problem.hints.len());
    Some(format!("{}\n{}", heading.bold(), markdown::render(text, width.min(WIDEST_PROSE))))
}

/// The tags give the method away, so they are shown here and not with the statement.
pub fn editorial(problem: &Problem, text: &str, width: usize) -> String {
    let mut heading = format!("{}\n", title(&problem.heading()).bold());
    if !problem.tags.is_empty() {
        heading += &format!("{}\n", printable_line(&problem.tags.join(" · ")).dimmed());
    }
    format!("{heading}\n{}", markdown::render(text, width.min(WIDEST_PROSE)))
}

pub fn approaches(solutions: &[Solution]) -> String {
    let listings: Vec<String> = solutions.iter().map(listing).collect();
    listings.join("\n")
}

/// Comments stand out, because each file opens with one that explains it.
fn listing(solution: &Solution) -> String {
    let mut text = format!("{}\n\n", printable_line(&solution.source.path).bold());
    for line in printable(&solution.source.text).lines() {
        if line.trim_start().starts_with("//") || line.trim_start().starts_with("# ") {
            text += &line.cyan().to_string();
        } else {
            text += line;
        }
        text.push('\n');
    }
    text
}
