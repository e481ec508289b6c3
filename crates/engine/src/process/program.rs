//! What a language hands over so that a worker can be started.

use super::Ending;
use std::ffi::OsString;
use std::path::PathBuf;

/// How to start a worker.
#[derive(Clone, Debug)]
pub struct Program {
    pub path: PathBuf,
    pub arguments: Vec<OsString>,
    /// For an interpreter, the file that `arguments` tell it to run.
    pub script: Option<PathBuf>,
    /// Flags that depend on the memory limit in bytes. They come before `arguments`.
    pub memory_flags: fn(u64) -> Vec<String>,
    /// It also gets `JUDGE_STACK_BYTES`, `JUDGE_MEMORY_BYTES` and `JUDGE_TIME_NANOSECONDS`.
    pub environment: Vec<(String, String)>,
    /// What it may read besides itself and the system's libraries.
    pub readable: Vec<PathBuf>,
    /// What its messages call the user's file, as in `solution.rs:12`.
    pub source_alias: String,
    /// How many times Rust's time limit it gets.
    pub time_factor: f64,
    /// Processor time that its runtime may spend on top of the limit, on starting and on threads of its own.
    pub extra_seconds: u32,
    /// Memory that its runtime needs on top of the limit.
    pub extra_memory: u64,
    /// A size for the main thread's stack, if the solution runs there.
    pub main_stack: Option<u64>,
    /// Whether it reports its own heap. If not, the judge measures its whole process.
    pub reports_memory: bool,
    /// Whether it keeps its process after an `err` reply. That suits a rules file that is slow to start, and may fail
    /// on thousands of inputs.
    pub survives_errors: bool,
    /// Whether it can keep nothing from one request to the next, so that any process gives the same reply.
    pub is_stateless: bool,
    /// Whether it is built without optimising, so that what it takes of time, memory or stack decides nothing.
    pub is_draft: bool,
    /// Those of LeetCode's libraries that are not installed. A driver says `cannot find the library NAME;` of one.
    pub missing_libraries: Vec<&'static str>,
    /// How its runtime's report of a death may start, the surest sign first. Only `cause_of_death` sees that report.
    pub death_report_starts: &'static [&'static str],
    /// Finds in a dead worker's last prints why it died.
    pub cause_of_death: fn(&str) -> Option<Ending>,
}

impl Program {
    pub fn new(path: PathBuf, source_alias: &str, cause_of_death: fn(&str) -> Option<Ending>) -> Self {
        Self {
            path,
            arguments: Vec::new(),
            script: None,
            memory_flags: |_| Vec::new(),
            environment: Vec::new(),
            readable: Vec::new(),
            source_alias: source_alias.into(),
            time_factor: 1.0,
            extra_seconds: 0,
            extra_memory: 0,
            main_stack: None,
            reports_memory: true,
            survives_errors: false,
            is_stateless: false,
            is_draft: false,
            missing_libraries: Vec::new(),
            death_report_starts: &[],
            cause_of_death,
        }
    }
}
