//! What a person sees in a terminal: a table of verdicts, then each failure with the diff that fits it.
//!
//! The modules below build styled lines (`layout`); only this one turns them into text.

mod answers;
pub(super) mod board;
pub(super) mod calls;
mod case;
pub(super) mod failure;
mod growth;
pub(super) mod layout;
mod plot;
mod saved_boards;
mod sequence;
mod shared_lists;
pub(super) mod structures;
#[cfg(test)]
mod structures_tests;
mod tables;
mod tree;
pub(super) mod values;

pub use layout::around;
pub use saved_boards::SavedBoards;

use judge_engine::judging::{CaseOutcome, Outcome, Verdict};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::{counted, duration};
use layout::{Block, Line, Style, clipped, expand_tabs, indented, remark, render, spaced};
use std::time::Duration;

/// How much to show, and in how many columns.
#[derive(Clone, Copy)]
pub struct View {
    pub width: usize,
    /// Every case with its figures and prints, and not only those that failed.
    pub verbose: bool,
}

impl View {
    /// The columns that are left after this many levels of indentation.
    fn width_at(self, levels: usize) -> usize {
        self.width.saturating_sub(2 * levels)
    }

    fn most_printed_lines(self) -> usize {
        if self.verbose { 200 } else { 20 }
    }
}

/// The solutions to one problem.
pub fn outcomes(outcomes: &[Outcome], view: View) -> String {
    if outcomes.is_empty() {
        return String::new();
    }
    let mut sections = vec![tables::solutions(outcomes, view.width)];
    for outcome in outcomes {
        let mut section = details(outcome, view);
        if outcomes.len() > 1 && !section.is_empty() {
            section.insert(0, Line::spaces(2).add(Style::Strong, &outcome.solution));
        }
        sections.push(section);
    }
    render(&spaced(sections)) + "\n"
}

/// All that there is to say about one solution beyond its row.
fn details(outcome: &Outcome, view: View) -> Block {
    let width = view.width_at(1);
    let mut parts = Vec::new();
    if let Some(message) = &outcome.message {
        // A compiler lays out its own message, so that is not wrapped.
        parts.push(message.lines().map(|line| Style::Plain.of(expand_tabs(line))).collect());
    }
    parts.push(cases(outcome, view));
    if let Some(profile) = &outcome.profile {
        parts.push(growth::draw(profile, &outcome.problem.goal, width));
    }
    parts.push(advice(&outcome.notes, width));
    indented(2, spaced(parts))
}

/// One failed case is featured, which is to say shown in full. Each of the others gets a line at most.
fn cases(outcome: &Outcome, view: View) -> Block {
    let featured = outcome.featured();
    let featured_in_full = match featured {
        Some(index) => case::in_full(&outcome.problem, &outcome.cases[index], view),
        None => Block::new(),
    };
    if !view.verbose || outcome.message.is_some() {
        return spaced([featured_in_full, tables::other_failures(outcome, featured, view.width_at(1))]);
    }
    if outcome.cases.len() == 1 && featured.is_some() {
        return featured_in_full;
    }
    let table = tables::all_cases(outcome, featured, view);
    // Whoever runs a single case wants to see its answer.
    if let [only] = &outcome.cases[..]
        && let Some([input, answer]) = &only.answered
    {
        let example = case::input_and_answer(&outcome.problem, input, Some(answer), view.width_at(2));
        return spaced([table, indented(2, example)]);
    }
    spaced([table, featured_in_full])
}

fn advice(notes: &[String], width: usize) -> Block {
    notes.iter().flat_map(|note| remark("note: ", note, width)).collect()
}

/// For a file. Users' text holds no escape character by now, so each one starts a colour code.
pub fn without_colour(text: &str) -> String {
    let mut stretches = text.split('\x1b');
    let first = stretches.next().unwrap_or_default();
    let after_codes = stretches.map(|stretch| stretch.split_once('m').map_or("", |(_, rest)| rest));
    [first].into_iter().chain(after_codes).collect()
}

/// One failed case in full.
pub fn failure(problem: &Problem, case: &CaseOutcome, view: View) -> String {
    render(&indented(2, case::in_full(problem, case, view)))
}

/// Notes that stand apart from an outcome, with an empty line after them.
pub fn notes(notes: &[String], view: View) -> String {
    if notes.is_empty() {
        return String::new();
    }
    render(&indented(2, advice(notes, view.width_at(1)))) + "\n"
}

/// A case's input with its first right answer, if it has one.
pub fn example(problem: &Problem, case: &Case, width: usize) -> String {
    let answer = case.expected.first().map(|answer| &**answer);
    render(&indented(2, case::input_and_answer(problem, &case.input, answer, width.saturating_sub(2))))
}

/// The last line of a run, after one that counts the files which match no problem.
pub fn summary(verdicts: &[Verdict], unmatched: &[String], elapsed: Duration) -> String {
    let mut lines = Block::new();
    if let Some(first) = unmatched.first() {
        let files = counted(unmatched.len(), "file");
        let more = if unmatched.len() > 1 { ", …" } else { "" };
        lines.push(Style::Faint.of(format!("{files} matched no problem: {}{more}", clipped(first, 60))));
    }
    let count = |wanted: Verdict| verdicts.iter().filter(|verdict| **verdict == wanted).count();
    let (accepted, unchecked, judged) = (count(Verdict::Accepted), count(Verdict::Unchecked), verdicts.len());
    let total = if unchecked == 0 {
        let style = if accepted == judged { Style::Good } else { Style::Bad };
        style.of(format!("{accepted} of {judged} accepted"))
    } else if unchecked == judged {
        Style::Advice.of(format!("{unchecked} of {judged} unchecked"))
    } else {
        let style = if accepted + unchecked == judged { Style::Advice } else { Style::Bad };
        style.of(format!("{accepted} of {judged} accepted and {unchecked} unchecked"))
    };
    lines.push(total.add(Style::Faint, format!(" in {}", duration(elapsed))));
    render(&lines)
}
