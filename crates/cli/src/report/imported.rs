//! What `import` has written, and what it leaves to the user.

use super::human::{self, View};
use judge_engine::import::Draft;
use judge_model::problem::file::Imported;
use judge_model::support::text::{counted, printable_line, shortened};

const LONGEST_QUOTE: usize = 400;

pub fn one(draft: &Draft, path: &str, view: View) -> String {
    let mut notes = Vec::new();
    if let Some(imported) = &draft.imported {
        notes = on_the_statement(draft, imported);
    }
    notes.extend_from_slice(&draft.notes);
    let id = &draft.id;
    let next_step = if draft.cases.is_empty() {
        format!("it needs a case before it can be judged: judge add {id} --input TEXT --expected JSON")
    } else {
        format!("start a solution: judge new {id}")
    };
    let heading = printable_line(&format!("wrote {path}, with {}", counted(draft.cases.len(), "case")));
    format!("{heading}\n{}Next, {next_step}\n", human::notes(&notes, view))
}

fn on_the_statement(draft: &Draft, imported: &Imported) -> Vec<String> {
    let quoted = |label: &str, text: &String| format!("{label}: {}", shortened(text, LONGEST_QUOTE));
    let mut notes: Vec<String> = imported.unread.iter().map(|line| quoted("Not understood", line)).collect();
    notes.extend(imported.promises.iter().chain(&imported.answer_fits).map(|sentence| quoted("Promised", sentence)));
    notes.push(if notes.len() == 1 && imported.answer_fits.is_some() {
        "A reference in Python can tell which inputs keep that promise. A failure on any other is only a note.".into()
    } else if notes.is_empty() {
        "Every constraint was understood; `judge show` lists them.".into()
    } else {
        "So a generated input may be illegal, and a failure on one is only a note until you confirm the constraints."
            .into()
    });
    if let Some(sentence) = &imported.several_answers {
        notes.push(quoted("Several answers may be right", sentence));
        notes.push(
            "So it needs a checker, which is `check` in a rules file. Until then, an answer that differs is unchecked."
                .into(),
        );
    } else if imported.order_unknown {
        notes.push("The statement leaves some order open, so an answer that differs only in that is unchecked.".into());
    } else if !draft.compare.unordered.is_empty() {
        notes.push("The answer may be in any order.".into());
    }
    notes.push(match &draft.reference {
        Some(path) => format!("The reference is {path}."),
        None => "With no --reference, generated cases check only time, memory and crashes.".into(),
    });
    notes
}

/// The saved questions of one run, by what became of them.
#[derive(Default)]
pub struct Tally {
    written: usize,
    with_reference: usize,
    understood: usize,
    needing_a_checker: usize,
    lacking_answers: usize,
    pub bundled: usize,
    pub already_here: usize,
    pub not_algorithms: usize,
    pub paid: usize,
    pub not_questions: usize,
    pub failed: usize,
}

impl Tally {
    pub fn add(&mut self, draft: &Draft) {
        self.written += 1;
        self.with_reference += usize::from(draft.reference.is_some());
        self.lacking_answers +=
            usize::from(draft.cases.is_empty() || draft.cases.iter().any(|case| case.expected.is_none()));
        if let Some(imported) = &draft.imported {
            self.understood += usize::from(
                imported.unread.is_empty() && imported.promises.is_empty() && imported.answer_fits.is_none(),
            );
            self.needing_a_checker += usize::from(imported.several_answers.is_some());
        }
    }
}

pub fn many(tally: &Tally) -> String {
    let rows = |rows: &[(usize, &str)]| -> String {
        rows.iter().filter(|(count, _)| *count > 0).map(|(count, what)| format!("{count:>7} {what}\n")).collect()
    };
    let mut text = format!("wrote {}\n", counted(tally.written, "problem"));
    text += &rows(&[
        (tally.understood, "with every constraint and promise understood"),
        (tally.written - tally.understood, "with something unread, which its file lists under \"imported\""),
        (tally.with_reference, "with a reference"),
        (tally.written - tally.with_reference, "with no reference, and so with only its examples' answers"),
        (tally.needing_a_checker, "with several right answers, and so in need of a checker"),
        (tally.lacking_answers, "without the answer to some example"),
    ]);
    let passed_over = rows(&[
        (tally.bundled, "bundled"),
        (tally.already_here, "here already"),
        (tally.not_algorithms, "not about algorithms"),
        (tally.paid, "paid, with no statement"),
        (tally.not_questions, "with no question in it"),
        (tally.failed, "with an error, shown above"),
    ]);
    if !passed_over.is_empty() {
        text += &format!("passed over\n{passed_over}");
    }
    text
}
