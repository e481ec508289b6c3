//! Unix systems other than Linux: no sandbox, and only the wall clock to stop a solution.

use super::{Access, Footprint};
use std::io;

pub fn sandbox_version() -> Result<i32, String> {
    Err("the sandbox needs Linux".into())
}

pub fn system_folders() -> &'static [std::path::PathBuf] {
    &[]
}

pub fn confinement(_: &Access) -> io::Result<impl FnMut() -> io::Result<()> + Send + Sync + use<>> {
    Ok(|| Ok(()))
}

pub fn tie_to_parent(_: u32) -> io::Result<()> {
    Ok(())
}

pub fn widen(_: &impl std::os::fd::AsRawFd) {}

pub fn footprint(_: u32) -> Footprint {
    Footprint::default()
}

pub fn wants_processor(_: u32) -> bool {
    false
}
