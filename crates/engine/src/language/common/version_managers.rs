//! What tells pyenv, asdf, mise, Volta and their like which version of a program to run.

use crate::cache::fingerprint;
use std::env;
use std::ffi::OsStr;
use std::path::Path;

/// Where version managers keep their global choice, from the home folder.
const HOME_SETTINGS: [&str; 3] = [".tool-versions", ".config/mise/config.toml", ".volta/tools/user/platform.json"];
/// The same from the program's own folder: for pyenv and its like, and for a virtual environment.
const NEARBY_SETTINGS: [&str; 2] = ["../version", "../pyvenv.cfg"];
/// What the stubs in macOS's /usr/bin lead to. The stubs themselves do not change when these do.
const APPLE_TOOLS: [&str; 3] = [
    "/Library/Developer/CommandLineTools/usr/bin/clang",
    "/var/db/xcode_select_link/Toolchains/XcodeDefault.xctoolchain/usr/bin/clang",
    "/Library/Java/JavaVirtualMachines",
];

/// A text that changes whenever the program at `on_path` may lead to another version.
pub fn version_manager_settings(on_path: &Path) -> String {
    let home = env::home_dir().unwrap_or_default();
    let program_folder = on_path.parent().unwrap_or(on_path);
    let mut files = Vec::new();
    for file in HOME_SETTINGS {
        files.push(fingerprint(&home.join(file)));
    }
    for file in NEARBY_SETTINGS {
        files.push(fingerprint(&program_folder.join(file)));
    }
    if cfg!(target_os = "macos") {
        files.extend(APPLE_TOOLS.map(|path| fingerprint(Path::new(path))));
    }

    let mut variables: Vec<_> = env::vars_os().filter(|(name, _)| selects_a_version(name)).collect();
    variables.sort();
    format!("{on_path:?} {files:?} {variables:?}")
}

fn selects_a_version(variable: &OsStr) -> bool {
    let Some(name) = variable.to_str() else { return false };
    name == "PATH" || name == "HOME" || name.ends_with("_VERSION")
}
