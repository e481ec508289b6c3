//! What an imported problem cannot be sure of. A failure that may be the problem's fault rejects nobody: its case
//! becomes `unchecked` and keeps its details, and a note gives the reason.

use super::{CaseOutcome, Judge, Outcome, Referee, Suite, Verdict};
use crate::workspace::Solution;
use judge_model::problem::Problem;
use judge_model::problem::file::Imported;
use judge_model::support::text::{counted, shortened};
use judge_model::value::Compare;
use std::collections::BTreeSet;
use std::sync::Arc;

/// A reference that fails on an input this short points to a promise that nobody has read.
const SHORT_INPUT: usize = 300;
const MOST_QUOTED: usize = 6;
const LONGEST_QUOTE: usize = 300;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    /// The input may be illegal.
    Input,
    /// Another answer may be right too.
    Answer,
    /// The answer differs only in an order that may be free.
    Order,
}

/// How sure it is that a problem's generated inputs are legal.
#[derive(Default)]
struct Legality {
    /// What the constraints do not say.
    unknowns: Vec<String>,
    /// Whether an input is legal all the same if the reference has answered it.
    an_answer_settles_it: bool,
}

impl Legality {
    fn is_certain(&self, is_answered: bool) -> bool {
        self.unknowns.is_empty() || (is_answered && self.an_answer_settles_it)
    }
}

impl Judge {
    /// Turns each doubtful failure into an unchecked case, and says what was not checked.
    pub fn weigh_doubts(&self, solution: &Solution, suite: &Suite, outcome: &mut Outcome) {
        let Some(imported) = &solution.problem.imported else { return };
        if outcome.verdict == Verdict::CompileError {
            return;
        }
        let referee = self.referee(&solution.problem);
        let legality = referee.legality_of(suite);
        let mut doubts = BTreeSet::new();
        for case in outcome.cases.iter_mut().filter(|case| case.verdict.is_rejection()) {
            let is_answered = case.failure.as_ref().is_some_and(|failure| failure.expected.is_some());
            let of_input = (case.generated && !legality.is_certain(is_answered)).then_some(Doubt::Input);
            let of_case: Vec<Doubt> = of_input.into_iter().chain(referee.doubt_about_answer(case)).collect();
            if !of_case.is_empty() {
                case.verdict = Verdict::Unchecked;
                doubts.extend(of_case);
            }
        }
        outcome.verdict = Outcome::verdict_of(&outcome.cases);
        if outcome.verdict.is_rejection() {
            return;
        }
        outcome
            .notes
            .extend(doubts.into_iter().map(|doubt| doubt.note(&solution.problem.path, imported, &legality.unknowns)));
        outcome.notes.extend(extent_of_checking(solution, suite, outcome));
    }

    /// Marks are given only for the cases that are known to be legal, and whose answer is known.
    pub fn without_doubtful_cases(&self, problem: &Arc<Problem>, mut suite: Suite) -> Suite {
        let are_legal = self.referee(problem).legality_of(&suite).is_certain(true);
        suite.cases.retain(|case| case.generated.is_none() || (are_legal && !case.expected.is_empty()));
        suite
    }
}

impl Referee<'_> {
    /// Nothing is unknown once the user has said what is legal.
    fn legality_of(&self, suite: &Suite) -> Legality {
        let problem = self.problem;
        let is_confirmed = problem.complete_constraints || self.rules.defines("validate");
        let Some(imported) = problem.imported.as_ref().filter(|_| !is_confirmed) else { return Legality::default() };
        let lines = imported.unread.iter().chain(&imported.promises).chain(&imported.answer_fits);
        let mut unknowns: Vec<String> = lines.map(|line| format!("“{}”", shortened(line, LONGEST_QUOTE))).collect();
        // Python's integers never wrap, so an answer that does not fit its type fails, and its input is left out.
        let is_exact = problem.reference.as_ref().is_some_and(|path| path.to_lowercase().ends_with(".py"));
        let an_answer_settles_it = imported.answer_fits.is_some() && unknowns.len() == 1 && is_exact;
        if let Some(input) =
            suite.unanswered.as_ref().filter(|input| input.len() <= SHORT_INPUT && !an_answer_settles_it)
        {
            unknowns.push(format!("whatever makes the reference fail on {}.", problem.signature.input_object(input)));
        }
        Legality { unknowns, an_answer_settles_it }
    }

    pub(super) fn may_be_right_too(&self, case: &CaseOutcome) -> bool {
        self.doubt_about_answer(case).is_some()
    }

    /// An answer of the wrong type is wrong whatever else may be right.
    fn doubt_about_answer(&self, case: &CaseOutcome) -> Option<Doubt> {
        let imported = self.problem.imported.as_ref()?;
        let failure = case.failure.as_ref()?;
        let (expected, actual) = (failure.expected.as_ref()?, failure.actual.as_ref()?);
        if self.rules.defines("check") {
            return None;
        }
        if imported.several_answers.is_some() {
            return Some(Doubt::Answer);
        }
        if !imported.order_unknown {
            return None;
        }
        let parse = |answer: &str| self.problem.signature.parse_answer(&failure.input, answer).ok();
        let in_any_order = Compare { unordered: vec![0, 1, 2], ..self.problem.compare.clone() };
        in_any_order.difference(&parse(expected)?, &parse(actual)?).is_none().then_some(Doubt::Order)
    }
}

impl Doubt {
    fn note(self, path: &str, imported: &Imported, unknowns: &[String]) -> String {
        match self {
            Self::Input => {
                let mut quoted = unknowns[..unknowns.len().min(MOST_QUOTED)].join(" and ");
                if unknowns.len() > MOST_QUOTED {
                    quoted += " and more.";
                }
                format!(
                    "This is no rejection, because a generated input may be illegal. The constraints leave out {quoted} \
                     If every input that meets them is legal, add \"complete_constraints\": true to {path}. \
                     Otherwise mend them, or write `validate` in a rules file."
                )
            }
            Self::Answer => format!(
                "This is no rejection, because several answers may be right: “{}” To judge them, write `check` in a \
                 rules file. If only one is right, remove \"several_answers\" from {path}.",
                shortened(imported.several_answers.as_deref().unwrap_or_default(), LONGEST_QUOTE)
            ),
            Self::Order => format!(
                "This is no rejection, because the answer differs only in its order, which may be free. To settle it, \
                 remove \"order_unknown\" from {path}, and list the depths at which order is free, as in \
                 \"compare\": {{\"unordered\": [0]}}."
            ),
        }
    }
}

/// None if every generated answer was checked against another solution.
fn extent_of_checking(solution: &Solution, suite: &Suite, outcome: &Outcome) -> Option<String> {
    let problem = &solution.problem;
    if !suite.cases.iter().any(|case| case.generated.is_some()) {
        return None;
    }
    if Solution::reference(problem).is_ok_and(|reference| reference.source.whole_text() == solution.source.whole_text())
    {
        return Some("This file is the reference, so only the written cases checked its answers.".into());
    }
    let run = suite.cases.iter().zip(&outcome.cases).filter(|(_, outcome)| outcome.verdict != Verdict::Skipped);
    let (answered, unanswered): (Vec<_>, Vec<_>) =
        run.flat_map(|(case, _)| case.each_input()).partition(|input| !input.expected.is_empty());
    if unanswered.is_empty() {
        return None;
    }
    let reason = match &problem.reference {
        Some(_) => "the reference is too slow for them".into(),
        None => format!("there is no reference; add \"reference\": \"PATH\" to {}", problem.path),
    };
    Some(format!(
        "Checked {}. Another {} checked only time, memory and crashes, because {reason}.",
        counted(answered.len(), "answer"),
        counted(unanswered.len(), "input")
    ))
}
