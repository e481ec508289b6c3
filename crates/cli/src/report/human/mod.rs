//! What a person sees in a terminal: a table of verdicts, then each failure with the diff that fits it.
//!
//! The modules below build styled lines (`layout`); only this one turns them into text.

mod answers;
mod board;
mod calls;
mod case;
mod layout;
mod plot;
mod sequence;
mod tables;
mod tree;
mod values;

use judge_engine::judging::{CaseOutcome, Outcome, Verdict};
use judge_model::problem::Problem;
use judge_model::support::text::{counted, duration};
use layout::{Block, Line, Style, clipped, hanging, indented, render, spaced, titled, wrapped};

/// How much to show, and in how many columns.
#[derive(Clone, Copy)]
pub struct View {
    pub width: usize,
    /// Every case with its figures and prints, and not only those that failed.
    pub verbose: bool,
}

impl View {
    /// The columns that are left after this many levels of indentation.
    fn inner(self, levels: usize) -> usize {
        self.width.saturating_sub(2 * levels)
    }

    fn print_lines(self) -> usize {
        if self.verbose { 200 } else { 20 }
    }
}

/// The solutions to one problem.
pub fn outcomes(outcomes: &[Outcome], view: View) -> String {
    if outcomes.is_empty() {
        return String::new();
    }
    let section = |outcome: &Outcome| {
        let details = details(outcome, view);
        let is_named = outcomes.len() > 1 && !details.is_empty();
        let heading = is_named.then(|| Line::default().pad(2).add(Style::Strong, &outcome.solution));
        heading.into_iter().chain(details).collect()
    };
    let table = tables::solutions(outcomes, view.width);
    render(&spaced([table].into_iter().chain(outcomes.iter().map(section)))) + "\n"
}

/// All that there is to say about one solution beyond its row.
fn details(outcome: &Outcome, view: View) -> Block {
    let (featured, width) = (outcome.featured(), view.inner(1));
    // A compiler lays out its own message, so that is not wrapped.
    let message = outcome.message.iter().flat_map(|message| message.lines());
    let message = message.map(|line| Style::Plain.of(line.replace('\t', "    "))).collect();
    let in_full = featured.map(|index| in_full(&outcome.problem, &outcome.cases[index], view)).unwrap_or_default();
    let cases = match &outcome.cases[..] {
        _ if !view.verbose || outcome.message.is_some() => [in_full, tables::other_failures(outcome, featured, width)],
        [_] if featured.is_some() => [in_full, Vec::new()],
        [CaseOutcome { answered: Some([input, answer]), .. }] => [
            tables::all_cases(outcome, None, view.print_lines(), width),
            indented(2, case::exchange(&outcome.problem, input, Some(answer), view.inner(2))),
        ],
        _ => [tables::all_cases(outcome, featured, view.print_lines(), width), in_full],
    };
    let growth = outcome.profile.as_ref().map(|profile| plot::growth(profile, &outcome.problem.goal, width));
    indented(2, spaced([message].into_iter().chain(cases).chain(growth).chain([advice(&outcome.notes, width)])))
}

fn in_full(problem: &Problem, case: &CaseOutcome, view: View) -> Block {
    let (style, mark) = tables::mark(case.verdict);
    let mut heading = style.of(format!("{mark} ")).add(Style::Strong, &case.name);
    if case.hidden && !case.generated {
        heading = heading.add(Style::Faint, "  hidden");
    }
    let width = view.inner(2);
    let prints = case::prints(&case.output, view.print_lines(), width);
    let prints = if prints.is_empty() { prints } else { titled("printed", prints) };
    [vec![heading], indented(2, spaced([case::failure(problem, case, width), prints]))].concat()
}

fn advice(notes: &[String], width: usize) -> Block {
    let note =
        |note: &String| hanging(Style::Advice.of("note: "), wrapped(Style::Plain, note, width.saturating_sub(6)));
    notes.iter().flat_map(note).collect()
}

/// One failed case in full.
pub fn failure(problem: &Problem, case: &CaseOutcome, view: View) -> String {
    render(&indented(2, in_full(problem, case, view)))
}

/// Notes that stand apart from an outcome, with an empty line after them.
pub fn notes(notes: &[String], view: View) -> String {
    render(&indented(2, advice(notes, view.inner(1)))) + if notes.is_empty() { "" } else { "\n" }
}

/// A case's input with its first right answer, if it has one.
pub fn example(problem: &Problem, case: &judge_model::problem::Case, width: usize) -> String {
    let answer = case.expected.first().map(|answer| &**answer);
    render(&indented(2, case::exchange(problem, &case.input, answer, width.saturating_sub(2))))
}

/// The last line of a run, after one that counts the files which match no problem.
pub fn summary(accepted: usize, judged: usize, unmatched: &[String], elapsed: std::time::Duration) -> String {
    let passed_over = unmatched.first().map(|first| {
        let more = if unmatched.len() > 1 { ", …" } else { "" };
        let files = counted(unmatched.len(), "file");
        Style::Faint.of(format!("{files} matched no problem: {}{more}", clipped(first, 60)))
    });
    let (style, _) = tables::mark(if accepted == judged { Verdict::Accepted } else { Verdict::WrongAnswer });
    let total =
        style.of(format!("{accepted} of {judged} accepted")).add(Style::Faint, format!(" in {}", duration(elapsed)));
    render(&Vec::from_iter(passed_over.into_iter().chain([total])))
}
