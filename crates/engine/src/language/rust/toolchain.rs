//! Finds rustc, and runs it.

use super::diagnostics::reports_kill;
use crate::cache::fingerprint;
use crate::language::Tools;
use crate::language::common::{Installation, Toolchain, ToolchainSpec, c_compiler_folders, failure_text};
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use judge_model::support::files::find_on_path;
use judge_model::support::machine_error;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

pub const RUSTC: ToolchainSpec = ToolchainSpec {
    programs: &["rustc"],
    short_name: Some("rustc"),
    install_advice: "install Rust from https://rustup.rs, then open a new terminal",
    queries: &[&["--print=sysroot"], &["--version"]],
    parse: read_installation,
    settings: rustup_settings,
};

const SYSROOT_LABEL: &str = "sysroot ";

/// The folders of an installation that its programs need.
const INSTALLED_FOLDERS: [&str; 3] = ["bin", "lib", "libexec"];

fn read_installation(on_path: &Path, output: &str) -> Installation {
    let mut lines = output.lines();
    let sysroot = lines.next().unwrap_or_default();
    let version = lines.next().unwrap_or_default();
    // The compiler itself is faster than rustup's proxy, and needs fewer files.
    let compiler = Path::new(sysroot).join("bin/rustc");
    let program = if compiler.exists() { compiler } else { on_path.into() };
    Installation { program, version: version.into(), details: vec![format!("{SYSROOT_LABEL}{sysroot}")] }
}

/// All that rustup chooses a toolchain by.
fn rustup_settings(_on_path: &Path) -> String {
    let rustup_home = match env::var_os("RUSTUP_HOME") {
        Some(folder) => PathBuf::from(folder),
        None => env::home_dir().unwrap_or_default().join(".rustup"),
    };
    format!("{} {:?}", fingerprint(&rustup_home.join("settings.toml")), env::var_os("RUSTUP_TOOLCHAIN"))
}

pub struct Rustc {
    pub toolchain: Toolchain,
    sysroot: PathBuf,
}

impl Rustc {
    pub fn find(tools: &Tools) -> Result<Self> {
        let toolchain = RUSTC.find(tools)?;
        let sysroot = toolchain.details(SYSROOT_LABEL).pop().unwrap_or_default().into();
        Ok(Self { toolchain, sysroot })
    }

    pub fn description(&self) -> String {
        format!("{} in {}", self.toolchain.version(), self.sysroot.display())
    }

    /// A run of rustc in `folder`, which needs to read only the toolchain, the linker and `libraries`.
    pub fn tool<'a>(
        &'a self,
        folder: &'a Path,
        arguments: Vec<OsString>,
        libraries: &'a [PathBuf],
        seconds: u64,
    ) -> Tool<'a> {
        let mut readable = Vec::from(INSTALLED_FOLDERS.map(|name| self.sysroot.join(name)));
        if let Some(linker) = find_on_path("cc").and_then(|link| link.canonicalize().ok()) {
            readable.extend(c_compiler_folders(&linker));
        }
        Tool { program: self.toolchain.program(), arguments, readable, libraries, folder, seconds, reports_kill }
    }

    /// The error for a failure that no solution can have caused.
    pub fn broken(&self, failure: ToolFailure) -> anyhow::Error {
        if let Some(error) = Tool::blame_ulimits() {
            return error;
        }
        machine_error(format!(
            "{} cannot build a program here; it needs Rust {} or later, a C linker named `cc`, and free disk space\n{}",
            self.toolchain.version(),
            env!("CARGO_PKG_RUST_VERSION"),
            failure_text(failure)
        ))
    }
}
