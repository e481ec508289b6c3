//! What the screen of `watch` can show, and the keys that lead there.

use crate::report::practice::Key;
use judge_engine::operations::{Request, Run, Stress, Submit, Targets};

pub const PRACTICE_KEYS: [Key; 11] = [
    ('r', "run"),
    ('s', "submit"),
    ('i', "input"),
    ('t', "stress"),
    ('p', "profile"),
    ('v', "verbose"),
    ('d', "describe"),
    ('h', "hint"),
    ('e', "editorial"),
    ('n', "next"),
    ('q', "quit"),
];

/// An interview has no key that would give the method or the goal away.
pub const MOCK_KEYS: [Key; 8] = [
    ('r', "run"),
    ('s', "submit"),
    ('i', "input"),
    ('t', "stress"),
    ('v', "verbose"),
    ('d', "describe"),
    ('n', "next"),
    ('q', "end"),
];

#[derive(Clone, Copy, PartialEq)]
pub enum View {
    Greeting,
    Statement,
    Editorial,
    /// The learner is typing an input of their own.
    Typing,
    Action(Action),
}

pub const RUN: View = View::Action(Action::Run);

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Run,
    Submit,
    Stress,
    Profile,
}

impl Action {
    /// The command that does the same.
    pub fn command(self) -> &'static str {
        match self {
            Self::Run => "run",
            Self::Submit => "submit",
            Self::Stress => "stress",
            Self::Profile => "profile",
        }
    }

    /// Only a run takes an `input`.
    pub fn request(self, targets: Targets, input: Option<String>) -> Request {
        match self {
            Self::Run => Request::Run(Run { targets, input, ..Run::default() }),
            Self::Submit => Request::Submit(Submit { targets, ..Submit::default() }),
            Self::Stress => Request::Stress(Stress { targets, ..Stress::default() }),
            Self::Profile => Request::Profile(targets),
        }
    }
}
