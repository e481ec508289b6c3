//! Child processes under limits and a sandbox: workers, and the tools that build them.
//!
//! `worker.rs` and `tool.rs` are the two ways in. Both start their child through `spawn.rs`, and read it through
//! `pipes.rs`. `guard.rs` sees that none runs on without the judge, and `machine.rs` tells a child's own failure from
//! one that the machine brought on it.

mod connection;
mod failure;
mod guard;
mod halves;
mod limits;
mod machine;
mod monitor;
mod pipes;
#[cfg_attr(target_os = "linux", path = "linux/mod.rs")]
#[cfg_attr(not(target_os = "linux"), path = "other/mod.rs")]
mod platform;
mod program;
mod reply;
mod spawn;
mod tool;
mod worker;

pub use failure::missing_library;
pub use limits::Budget;
pub use machine::{ignore_file_size_signal, largest_stack, ulimits};
pub use program::Program;
pub use reply::{Ending, Figures, Reply, STACK_OVERFLOW};
pub use tool::{Tool, ToolFailure, output_of_trusted, run_trusted};
pub use worker::{Responder, Worker};

use judge_model::support::machine_error;
use rustix::process::{Resource, getrlimit};
use std::ops::Range;
use std::os::fd::RawFd;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// Whether children are confined, and if not, why.
#[derive(Clone, Debug, PartialEq)]
pub enum Sandbox {
    /// With this version of Landlock.
    On(i32),
    Unavailable(String),
    TurnedOff,
}

impl Sandbox {
    pub fn detect() -> Self {
        match platform::sandbox_version() {
            Ok(version) => Self::On(version),
            Err(reason) => Self::Unavailable(reason),
        }
    }

    pub fn is_on(&self) -> bool {
        matches!(self, Self::On(_))
    }

    /// The system folder through which a confined child can read `path`, which need not exist yet.
    pub fn exposes(&self, path: &Path) -> Option<&'static Path> {
        if !self.is_on() {
            return None;
        }
        let real = path.ancestors().find_map(|ancestor| ancestor.canonicalize().ok())?;
        platform::system_folders().iter().map(PathBuf::as_path).find(|folder| real.starts_with(folder))
    }
}

/// A child that fails for want of a cache entry must not be taken for a failed solution.
fn ensure_not_removed(path: &Path) -> anyhow::Result<()> {
    if !path.exists() {
        return Err(machine_error(format!("{} was removed while in use; run the command again", path.display())));
    }
    Ok(())
}

/// For a new process, where the system has no call that acts on a range of descriptors.
fn possible_descriptors() -> Range<RawFd> {
    const MOST_DESCRIPTORS: u64 = 8192;
    let limit = getrlimit(Resource::Nofile).current.unwrap_or(MOST_DESCRIPTORS);
    0..limit.min(MOST_DESCRIPTORS) as RawFd
}

fn close_all_but(kept: RawFd) {
    for descriptor in possible_descriptors().filter(|&descriptor| descriptor != kept) {
        // SAFETY: the call takes a plain number, and the caller has no use for what it closes.
        unsafe { libc::close(descriptor) };
    }
}

/// What a confined child may touch, beyond the system's libraries.
#[cfg_attr(not(target_os = "linux"), expect(dead_code, reason = "only Linux confines"))]
struct Access<'a> {
    readable: Vec<&'a Path>,
    /// A compiler's scratch folder. Only a child that has one may write or start processes.
    scratch: Option<&'a Path>,
}

/// What a process has used so far.
#[derive(Default)]
struct Footprint {
    processor: Duration,
    resident: u64,
    peak_resident: u64,
    threads: u64,
}
