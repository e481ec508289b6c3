//! What an operation tells its listener.

use crate::history::{Mock, Progress};
use crate::judging::{CaseOutcome, Outcome, Verdict};
use crate::workspace::PassedOver;
use judge_model::problem::Problem;
use judge_model::support::JudgeError;
use std::sync::Arc;

pub enum Event {
    /// How many solutions will be judged, and which files match no problem or are not used.
    Selected {
        solutions: usize,
        unmatched: Vec<String>,
        passed_over: Vec<PassedOver>,
    },
    /// One more of the selected solutions is done with, whatever came of it.
    Advanced {
        done: usize,
        total: usize,
    },
    /// How many random inputs the solution under stress has passed so far.
    InputsPassed {
        count: u64,
    },
    /// One more of `total` cases has its verdict. It is sent only when a single solution is run or submitted.
    CaseJudged {
        verdict: Verdict,
        total: usize,
    },
    /// The verdicts on solutions to one problem.
    Judged {
        outcomes: Vec<Outcome>,
    },
    /// A note on the last outcome, which took too long for the verdict to wait for it.
    LateNote {
        note: String,
    },
    /// The input and the answer are canonical text.
    CaseAdded {
        problem: Arc<Problem>,
        name: String,
        path: String,
        input: String,
        expected: String,
    },
    /// How the answer that came with a new case is wrong.
    AnswerRefused {
        problem: Arc<Problem>,
        case: Box<CaseOutcome>,
    },
    Progress(Progress),
    /// A mock interview has begun, or has ended.
    Mock(Mock),
    Note {
        message: String,
    },
    Warning {
        message: String,
    },
    /// Part of the work failed, and the rest goes on.
    Error(JudgeError),
}
