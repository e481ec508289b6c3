//! Takes out of an outcome what a student must not see, and what a class's report has no room for.
//! It happens before the saved result is made, so no reporter can leak what it never had.

use super::Grader;
use crate::judging::{CaseOutcome, Failure, Outcome, Usage};
use judge_model::support::text::shortened;
use judge_model::support::{Exit, JudgeError};
use std::time::Duration;

/// A solution chooses its own time and memory, and could spell out an input in them.
/// A hidden case's figures are rounded down to one of these, or to zero.
const MILLISECOND_STEPS: [u64; 3] = [1000, 100, 10];
const BYTE_STEPS: [u64; 3] = [100 << 20, 10 << 20, 1 << 20];

/// Characters of prints, and as many of messages, that are kept for one solution.
const KEPT_TEXT: usize = 16 << 10;
/// However many cases share that, each keeps this much.
const LEAST_TEXT: usize = 300;
/// A wrong answer is kept if it is no more than this many bytes over twice the right one.
const EXCESS_ANSWER: usize = 4 << 10;

impl Grader<'_> {
    pub(super) fn conceal(&self, outcome: &mut Outcome) {
        if !self.reveal_hidden {
            outcome.reference = None;
            for case in outcome.cases.iter_mut().filter(|case| case.hidden) {
                conceal_case(case);
            }
        }
        shorten_to_fit(outcome.cases.iter_mut().map(|case| &mut case.output).collect());
        shorten_to_fit(outcome.cases.iter_mut().filter_map(|case| case.message.as_mut()).collect());
        for failure in outcome.cases.iter_mut().filter_map(|case| case.failure.as_mut()) {
            drop_oversized_answer(failure);
        }
    }

    /// After its first line, the failure of a reference or a rules file quotes the input.
    pub(super) fn conceal_error(&self, error: JudgeError) -> JudgeError {
        if self.reveal_hidden || error.exit != Exit::BadInput {
            return error;
        }
        let Some((first_line, _)) = error.message.split_once('\n') else { return error };
        JudgeError { message: format!("{first_line} (--reveal-hidden shows the details)"), ..error }
    }
}

/// Names every field, so that a new one cannot be forgotten here.
fn conceal_case(case: &mut CaseOutcome) {
    let CaseOutcome {
        name: _,
        verdict: _,
        hidden: _,
        generated: _,
        weight: _,
        habit: _,
        usage,
        output,
        message,
        line,
        failure,
        answered,
    } = case;
    *usage = Usage {
        time: Duration::from_millis(round_down(usage.time.as_millis() as u64, MILLISECOND_STEPS)),
        memory: round_down(usage.memory, BYTE_STEPS),
    };
    *output = String::new();
    *message = None;
    *line = None;
    *failure = None;
    *answered = None;
}

/// The steps go from the largest to the smallest.
fn round_down(figure: u64, steps: [u64; 3]) -> u64 {
    steps.into_iter().find(|step| *step <= figure).unwrap_or(0)
}

/// The texts share `KEPT_TEXT` equally.
fn shorten_to_fit(mut texts: Vec<&mut String>) {
    texts.retain(|text| !text.is_empty());
    let equal_share = KEPT_TEXT / texts.len().max(1);
    let room = equal_share.max(LEAST_TEXT);
    for text in texts {
        if text.len() > room {
            *text = shortened(text, room);
        }
    }
}

fn drop_oversized_answer(failure: &mut Failure) {
    let expected_length = failure.expected.as_ref().map_or(0, |expected| expected.len());
    let actual_length = failure.actual.as_ref().map_or(0, |actual| actual.len());
    if actual_length > 2 * expected_length + EXCESS_ANSWER {
        failure.actual = None;
    }
}
