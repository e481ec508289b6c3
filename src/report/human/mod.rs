//! What a person sees in a terminal.

use crate::judging::{CaseOutcome, Outcome};
use crate::problem::Problem;
use crate::support::text::{bytes, duration, printable, printable_line};

/// How much to show, and in how many columns.
#[derive(Clone, Copy)]
pub struct View {
    pub width: usize,
    /// Every case with its figures and prints, and not only those that failed.
    pub verbose: bool,
}

/// The solutions to one problem.
pub fn outcomes(outcomes: &[Outcome], view: View) -> String {
    let mut text = String::new();
    for outcome in outcomes {
        let usage = outcome.worst_usage();
        let figures =
            format!("{}/{} {} {}", outcome.passed(), outcome.cases.len(), duration(usage.time), bytes(usage.memory));
        text += &format!("{} {} {figures}\n", outcome.verdict, printable_line(&outcome.solution));
        text.extend(outcome.message.iter().map(|message| printable(message) + "\n"));
        text.extend(outcome.featured().map(|index| failure(&outcome.problem, &outcome.cases[index], view)));
        text += &notes(&outcome.notes, view);
    }
    text
}

/// One failed case in full.
pub fn failure(_problem: &Problem, case: &CaseOutcome, view: View) -> String {
    let input = case.failure.as_ref().map_or("", |failure| &failure.input);
    let input = crate::support::text::shortened(input, view.width);
    printable(&format!("  {}: {}\n  {input}\n", case.name, case.message.as_deref().unwrap_or_default()))
}

pub fn notes(notes: &[String], _view: View) -> String {
    notes.iter().map(|note| format!("  note: {}\n", printable(note))).collect()
}

/// The last line of a run.
pub fn summary(accepted: usize, judged: usize, unmatched: &[String], elapsed: std::time::Duration) -> String {
    format!("{accepted} of {judged} accepted, {} unmatched, in {}\n", unmatched.len(), duration(elapsed))
}
