//! The sandbox and the process figures that Linux offers. `other/` has the same functions.
//!
//! A child confines itself between fork and exec, so none of a user's code runs
//! unconfined. Landlock decides which files it may open, and keeps it out of
//! other processes' memory. Seccomp refuses what Landlock cannot see.

mod files;
mod footprint;
mod syscalls;

pub use files::system_folders;
pub use footprint::{footprint, take_peak_resident, wants_processor};

use super::{Access, close_all_but};
use rustix::pipe::fcntl_setpipe_size;
use rustix::process::{Pid, Signal, getppid, set_parent_process_death_signal};
use rustix::thread::{secure_computing_mode, set_name, set_no_new_privs};
use seccompiler::BpfProgram;
use std::io;
use std::os::fd::{AsFd, AsRawFd, OwnedFd, RawFd};

const WIDE_PIPE_BYTES: usize = 256 << 10;

/// The version of Landlock, or why there can be no sandbox.
pub fn sandbox_version() -> Result<i32, String> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: with these arguments the call neither reads nor writes memory.
    let version = unsafe { libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_VERSION) };
    if version < 1 {
        return Err("this kernel has no Landlock (Linux 5.13 or later, enabled at boot)".into());
    }
    if secure_computing_mode().is_err() || !syscalls::KNOWN_PROCESSOR {
        return Err("seccomp is not available here".into());
    }
    Ok(version as i32)
}

/// One child's sandbox. The parent prepares it, because a child must not allocate before exec.
pub struct Confinement {
    ruleset: OwnedFd,
    filters: Vec<BpfProgram>,
}

impl Confinement {
    pub fn prepare(access: &Access) -> io::Result<Self> {
        let is_compiler = access.scratch.is_some();
        let ruleset = files::ruleset(access).map_err(io::Error::other)?;
        let filters = if is_compiler { syscalls::compiler_filters() } else { syscalls::worker_filters() };
        Ok(Self { ruleset, filters: filters.map_err(io::Error::other)? })
    }

    /// Runs in the child, and cannot be undone.
    pub fn enter(&mut self) -> io::Result<()> {
        set_no_new_privs(true)?;
        // SAFETY: the call takes plain numbers.
        if unsafe { libc::syscall(libc::SYS_landlock_restrict_self, self.ruleset.as_raw_fd(), 0) } < 0 {
            return Err(io::Error::last_os_error());
        }
        syscalls::apply(&mut self.filters)
    }
}

/// Runs in the child: it dies with the thread that started it, and inherits only what it is given.
pub fn tie_to_parent(parent: Pid) -> io::Result<()> {
    // Kernels before 5.11 refuse this, and the judge's own descriptors close on exec anyway.
    // SAFETY: the call takes plain numbers, and closes nothing before exec.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    set_parent_process_death_signal(Some(Signal::KILL))?;
    // A parent that died before that call sends no signal.
    if getppid() != Some(parent) {
        return Err(io::ErrorKind::Interrupted.into());
    }
    Ok(())
}

/// Runs in the guard. It keeps one descriptor, because the others would hold the judge's locks and pipes open.
pub fn become_guard(kept: RawFd) {
    // SAFETY: the calls take plain numbers, and the guard has no use for what they close.
    unsafe {
        libc::syscall(libc::SYS_close_range, 0, kept - 1, 0);
        // Kernels before 5.9 lack the call.
        if libc::syscall(libc::SYS_close_range, kept + 1, u32::MAX, 0) < 0 {
            close_all_but(kept);
        }
    }
    // So that `killall judge` leaves it to do its work.
    _ = set_name(c"child-guard");
}

/// Lets a large board wait whole in the pipe, so that a worker need not stop for the judge in the middle of one.
pub fn widen(pipe: impl AsFd) {
    // A refusal costs only time.
    _ = fcntl_setpipe_size(pipe, WIDE_PIPE_BYTES);
}
