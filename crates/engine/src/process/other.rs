//! Unix systems other than Linux: no sandbox, and only the wall clock to stop a solution.

use super::{Access, Footprint, close_all_but};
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

pub fn tie_to_parent(_: Pid) -> io::Result<()> {
    Ok(())
}

pub fn become_guard(kept: RawFd) {
    close_all_but(kept);
}

pub fn take_peak_resident(_: u32) -> u64 {
    0
}

pub fn widen(_: impl AsFd) {}

pub fn footprint(_: u32) -> Footprint {
    Footprint::default()
}

pub fn wants_processor(_: u32) -> bool {
    false
}
