//! Takes out of an outcome what a student must not see, and what a class's report has no room for.
//! It happens before the saved result is made, so no reporter can leak what it never had.

use super::Grader;
use crate::judging::{CaseOutcome, Outcome, Usage};
use judge_model::support::text::shortened;
use judge_model::support::{Exit, JudgeError};
use std::time::Duration;

/// A solution chooses its own time and memory, and could spell out an input in them.
/// A hidden case's figures are rounded down to one of these, or to zero.
const MILLISECONDS: [u64; 3] = [1000, 100, 10];
const BYTES: [u64; 3] = [100 << 20, 10 << 20, 1 << 20];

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
            outcome.cases.iter_mut().filter(|case| case.hidden).for_each(blank);
        }
        share_room(outcome.cases.iter_mut().map(|case| &mut case.output).collect());
        share_room(outcome.cases.iter_mut().filter_map(|case| case.message.as_mut()).collect());
        for failure in outcome.cases.iter_mut().filter_map(|case| case.failure.as_mut()) {
            let room = 2 * failure.expected.as_ref().map_or(0, |expected| expected.len()) + EXCESS_ANSWER;
            failure.actual.take_if(|actual| actual.len() > room);
        }
    }

    /// After its first line, the failure of a reference or a rules file quotes the input.
    pub(super) fn concealed_error(&self, error: JudgeError) -> JudgeError {
        match error.message.split_once('\n').filter(|_| error.exit == Exit::BadInput && !self.reveal_hidden) {
            Some((first, _)) => JudgeError { message: format!("{first} (--reveal-hidden shows the details)"), ..error },
            None => error,
        }
    }
}

/// Names every field, so that a new one cannot be forgotten here.
fn blank(case: &mut CaseOutcome) {
    let CaseOutcome {
        name: _,
        verdict: _,
        hidden: _,
        generated: _,
        weight: _,
        usage,
        output,
        message,
        line,
        failure,
        answered,
    } = case;
    let coarse = |figure: u64, steps: [u64; 3]| steps.into_iter().find(|step| *step <= figure).unwrap_or(0);
    let time = Duration::from_millis(coarse(usage.time.as_millis() as u64, MILLISECONDS));
    *usage = Usage { time, memory: coarse(usage.memory, BYTES) };
    (*output, *message, *line, *failure, *answered) = (String::new(), None, None, None, None);
}

fn share_room(mut texts: Vec<&mut String>) {
    texts.retain(|text| !text.is_empty());
    let room = (KEPT_TEXT / texts.len().max(1)).max(LEAST_TEXT);
    texts.into_iter().filter(|text| text.len() > room).for_each(|text| *text = shortened(text, room));
}
