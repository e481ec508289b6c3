//! The sandbox and the process figures that Linux offers. `other.rs` has the same functions.
//!
//! A child confines itself between fork and exec, so none of a user's code runs
//! unconfined. Landlock decides which files it may open, and keeps it out of
//! other processes' memory. Seccomp refuses what Landlock cannot see.

mod files;
mod syscalls;

pub use files::system_folders;

use super::{Access, Footprint};
use std::os::fd::AsRawFd;
use std::path::PathBuf;
use std::time::Duration;
use std::{fs, io};

fn check(result: impl Into<i64>) -> io::Result<()> {
    if result.into() < 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

pub fn sandbox_version() -> Result<i32, String> {
    const ASK_VERSION: u32 = 1;
    // SAFETY: neither call reads or writes memory with these arguments.
    let (version, seccomp) = unsafe {
        (
            libc::syscall(libc::SYS_landlock_create_ruleset, 0usize, 0usize, ASK_VERSION),
            libc::prctl(libc::PR_GET_SECCOMP),
        )
    };
    match () {
        () if version < 1 => Err("this kernel has no Landlock (Linux 5.13 or later, enabled at boot)".into()),
        () if seccomp < 0 || !syscalls::KNOWN_PROCESSOR => Err("seccomp is not available here".into()),
        () => Ok(version as i32),
    }
}

/// Prepares everything in the parent, and gives what the child runs before exec. That allocates nothing.
pub fn confinement(access: &Access) -> io::Result<impl FnMut() -> io::Result<()> + Send + Sync + use<>> {
    let ruleset = files::ruleset(access).map_err(io::Error::other)?;
    let mut filters = syscalls::filters(access.scratch.is_some()).map_err(io::Error::other)?;
    Ok(move || {
        // SAFETY: both calls take plain numbers.
        unsafe {
            check(libc::prctl(libc::PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0))?;
            check(libc::syscall(libc::SYS_landlock_restrict_self, ruleset.as_raw_fd(), 0))?;
        }
        syscalls::apply(&mut filters)
    })
}

/// Runs in the child: it dies with the thread that started it, and inherits only what it is given.
pub fn tie_to_parent(parent: u32) -> io::Result<()> {
    // SAFETY: these calls take plain numbers.
    unsafe {
        // Kernels before 5.11 lack this, and the judge's own descriptors close on exec anyway.
        libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC);
        check(libc::prctl(libc::PR_SET_PDEATHSIG, libc::SIGKILL))?;
        if libc::getppid() as u32 == parent { Ok(()) } else { Err(io::ErrorKind::Interrupted.into()) }
    }
}

/// Lets a large board wait whole in the pipe, so that a worker need not stop for the judge in the middle of one.
pub fn widen(pipe: &impl AsRawFd) {
    // SAFETY: the call takes plain numbers. A refusal costs only time.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETPIPE_SZ, 256 << 10) };
}

fn threads(process: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

pub fn footprint(process: u32) -> Footprint {
    let with_memory =
        |folder: PathBuf| fs::read_to_string(folder.join("status")).ok().filter(|status| status.contains("VmRSS:"));
    // A main thread that has ended shows no memory, though the other threads still hold it.
    let of_any_thread = || threads(process).find_map(with_memory);
    let status = with_memory(format!("/proc/{process}").into()).or_else(of_any_thread).unwrap_or_default();
    let figure = |key: &str| -> u64 {
        let line = status.lines().find_map(|line| line.strip_prefix(key)).unwrap_or_default();
        line.split_whitespace().next().and_then(|number| number.parse().ok()).unwrap_or(0)
    };
    let (mut clock, mut time) = (0, libc::timespec { tv_sec: 0, tv_nsec: 0 });
    // SAFETY: both calls write only to the locals that they are given.
    unsafe {
        if libc::clock_getcpuclockid(process as i32, &mut clock) == 0 {
            libc::clock_gettime(clock, &mut time);
        }
    }
    Footprint {
        processor: Duration::new(time.tv_sec as u64, time.tv_nsec as u32),
        resident: figure("VmRSS:") << 10,
        peak_resident: figure("VmHWM:") << 10,
        threads: figure("Threads:"),
    }
}

/// Whether a thread is running, or waits for a core or the disk rather than sleeps.
pub fn wants_processor(process: u32) -> bool {
    let mut states = threads(process).filter_map(|thread| fs::read_to_string(thread.join("stat")).ok());
    states.any(|state| state.rsplit(") ").next().is_some_and(|fields| fields.starts_with(['R', 'D'])))
}
