//! Exit codes, and the errors that lead to them.

use std::fmt;

/// The highest code that applies wins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Accepted = 0,
    /// A solution was not accepted, or `check` found a weakness.
    Rejected = 1,
    /// Bad usage, a bad problem file, or nothing to judge.
    BadInput = 2,
    /// The judge could not work: no compiler, no sandbox, a full disk.
    MachineError = 3,
}

/// An error that can be kept and shown more than once.
#[derive(Clone, Debug, PartialEq)]
pub struct JudgeError {
    pub exit: Exit,
    pub message: String,
}

impl fmt::Display for JudgeError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.message)
    }
}

impl std::error::Error for JudgeError {}

impl From<anyhow::Error> for JudgeError {
    /// Any error that `machine_error` did not make is taken to come from the user's input.
    fn from(error: anyhow::Error) -> Self {
        let exit = match error.downcast_ref::<Self>() {
            Some(known) => known.exit,
            None => Exit::BadInput,
        };
        Self { exit, message: format!("{error:#}") }
    }
}

/// An error that is the machine's fault.
pub fn machine_error(message: impl fmt::Display) -> anyhow::Error {
    JudgeError { exit: Exit::MachineError, message: message.to_string() }.into()
}
