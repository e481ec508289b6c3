//! Finds the C++ compiler, and runs it.

use super::diagnostics::reports_kill;
use crate::language::Tools;
use crate::language::common::{Installation, Toolchain, ToolchainSpec, c_compiler_folders, version_manager_settings};
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const COMPILER: ToolchainSpec = ToolchainSpec {
    programs: &["g++", "clang++"],
    short_name: None,
    install_advice: "install g++ 9 or later, or clang++, with its sanitizers (`apt install g++`, or \
        `dnf install gcc-c++ libasan libubsan`)",
    queries: &[&["--version"]],
    parse: read_installation,
    settings: version_manager_settings,
};

/// For a file that only Clang takes. Debian's packages put the version in the name.
pub const CLANG: ToolchainSpec = ToolchainSpec {
    programs: &[
        "clang++",
        "clang++-22",
        "clang++-21",
        "clang++-20",
        "clang++-19",
        "clang++-18",
        "clang++-17",
        "clang++-16",
    ],
    ..COMPILER
};

fn read_installation(on_path: &Path, output: &str) -> Installation {
    let version = output.lines().next().unwrap_or_default().into();
    Installation { program: real_compiler(on_path), version, details: Vec::new() }
}

/// The first program of this name on the PATH that is not ccache, which could not write in the sandbox.
fn real_compiler(on_path: &Path) -> PathBuf {
    let name = on_path.file_name().unwrap_or_default();
    let search_path = env::var_os("PATH").unwrap_or_default();
    for folder in env::split_paths(&search_path).filter(|folder| folder.is_absolute()) {
        let link = folder.join(name);
        let Ok(target) = link.canonicalize() else { continue };
        if target.to_string_lossy().ends_with("ccache") {
            continue;
        }
        // Clang reads its language from the name that it is called by.
        let is_named_for_cpp = target.to_string_lossy().contains("++");
        return if is_named_for_cpp { target } else { link };
    }
    on_path.into()
}

pub fn is_clang(compiler: &Toolchain) -> bool {
    compiler.version().contains("clang")
}

pub fn split_flags(flags: &str) -> Vec<OsString> {
    flags.split_whitespace().map(OsString::from).collect()
}

/// Runs the compiler in `folder`, where it can read only its own installation and `libraries`.
pub fn run_compiler(
    tools: &Tools,
    compiler: &Toolchain,
    folder: &Path,
    arguments: Vec<OsString>,
    libraries: &[PathBuf],
    seconds: u64,
) -> Result<Result<(), ToolFailure>> {
    let mut readable = c_compiler_folders(compiler.program());
    readable.push(compiler.program().into());
    let tool = Tool { program: compiler.program(), arguments, readable, libraries, folder, seconds, reports_kill };
    tool.run(&tools.sandbox, &tools.cancel)
}
