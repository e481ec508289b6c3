//! What can be asked of the engine.

use judge_model::problem::file::Difficulty;
use serde::Deserialize;
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Request {
    Run(Run),
    Submit(Submit),
    Stress(Stress),
    /// Measures how time and memory grow.
    Profile(Targets),
    AddCase(AddCase),
    /// Reads where the learner stands with each problem.
    Progress,
    BeginMock(BeginMock),
    /// Sums up the mock interview with this number.
    EndMock {
        number: usize,
    },
}

/// Which solutions a request is about.
#[derive(Clone, Debug, Default)]
pub struct Targets {
    /// Problems, files and folders. With none, it is all of the workspace's solutions.
    pub names: Vec<String>,
    /// The problem that the files solve, if their names do not tell.
    pub problem: Option<String>,
    /// Takes the shipped solutions, and not the user's.
    pub reference: bool,
    /// Makes an error of a file that matches no problem.
    pub strict: bool,
}

/// Judges on the visible cases.
#[derive(Clone, Debug, Default)]
pub struct Run {
    pub targets: Targets,
    /// The names of the cases to run. With none, it is all of them.
    pub cases: Vec<String>,
    /// An input to try instead, as LeetCode shows it.
    pub input: Option<String>,
    /// Goes on after a timeout.
    pub keep_going: bool,
}

/// Judges on all cases, and records the result.
#[derive(Clone, Debug, Default)]
pub struct Submit {
    pub targets: Targets,
    /// Any other than 0 generates other cases than the usual ones.
    pub seed: u64,
    /// Goes on after a timeout.
    pub keep_going: bool,
}

/// Tries random inputs until one fails, or until `count` or `time` is reached.
#[derive(Clone, Debug, Default)]
pub struct Stress {
    pub targets: Targets,
    pub count: Option<u64>,
    pub time: Option<Duration>,
    /// A random one, if there is none.
    pub seed: Option<u64>,
    /// Keeps the shrunk input as a case.
    pub save: bool,
}

/// Keeps an input as a case, if it is legal and its answer is right.
#[derive(Clone, Debug, Default)]
pub struct AddCase {
    pub problem: String,
    /// As LeetCode shows it, or as JSON.
    pub input: String,
    /// If there is none, the input's `Output:` line or the reference supplies it.
    pub expected: Option<String>,
    pub name: Option<String>,
    pub hidden: bool,
}

/// Draws unsolved problems at random, and starts the clock.
#[derive(Clone, Debug, Deserialize)]
pub struct BeginMock {
    pub list: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub minutes: u64,
    pub count: usize,
}
