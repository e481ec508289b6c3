//! macOS, and Unix systems other than Linux. They have no sandbox.

#[cfg_attr(target_os = "macos", path = "macos.rs")]
#[cfg_attr(not(target_os = "macos"), path = "unmeasured.rs")]
mod footprint;

pub use footprint::{footprint, take_peak_resident, wants_processor};

use super::{Access, close_all_but, possible_descriptors};
use rustix::process::Pid;
use std::io;
use std::os::fd::{AsFd, RawFd};
use std::path::PathBuf;

pub fn sandbox_version() -> Result<i32, String> {
    Err("the sandbox needs Linux".into())
}

pub fn system_folders() -> &'static [PathBuf] {
    &[]
}

pub struct Confinement;

impl Confinement {
    pub fn prepare(_: &Access) -> io::Result<Self> {
        Ok(Self)
    }

    pub fn enter(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Runs in the child, which then inherits only what it is given. The guard alone ends it when the judge dies.
pub fn tie_to_parent(_: Pid) -> io::Result<()> {
    // macOS opens a pipe and marks it in two calls, so this fork may have caught another thread between them.
    for descriptor in possible_descriptors().skip(3) {
        // SAFETY: the call takes plain numbers, and closes nothing before exec.
        unsafe { libc::fcntl(descriptor, libc::F_SETFD, libc::FD_CLOEXEC) };
    }
    Ok(())
}

pub fn become_guard(kept: RawFd) {
    close_all_but(kept);
}

pub fn widen(_: impl AsFd) {}
