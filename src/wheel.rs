//! The wheel's binary lives in a Python virtual environment, whose Python may be the only one that its user has.

use std::env;
use std::ffi::OsString;

/// The PATH with that environment last, so that the user's own Python comes first. None outside an environment.
pub fn path_with_its_python() -> Option<OsString> {
    // On macOS this may be the link that the installer put on the PATH.
    let judge = env::current_exe().ok()?.canonicalize().ok()?;
    let programs = judge.parent()?;
    if !programs.with_file_name("pyvenv.cfg").is_file() {
        return None;
    }
    let mut folders = match env::var_os("PATH") {
        Some(path) => Vec::from_iter(env::split_paths(&path)),
        None => Vec::new(),
    };
    folders.push(programs.to_owned());
    env::join_paths(folders).ok()
}
