//! Finds Go, and runs its compiler and its linker. The `go` command itself is slower than both, and never sees a
//! user's file.

use crate::language::Tools;
use crate::language::common::{Installation, Toolchain, ToolchainSpec, version_manager_settings};
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use judge_model::support::machine_error;
use std::env;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Versions go by the number after `1.`.
const OLDEST_VERSION: u32 = 21;
pub const LEETCODE_VERSION: u32 = 23;
/// From this one on, each turn of a loop has its own variables.
const FRESH_LOOP_VARIABLES: u32 = 22;

/// Processor time. Real solutions need a fraction of a second.
const TOOL_SECONDS: u64 = 30;
/// The file that tells the compiler and the linker where each package is.
pub const IMPORTS_FILE: &str = "importcfg";

pub const GO: ToolchainSpec = ToolchainSpec {
    programs: &["go"],
    short_name: None,
    install_advice: "install Go 1.21 or later, from https://go.dev/dl",
    queries: &[&["env", "GOROOT", "GOVERSION", "GOTOOLDIR", "GOMODCACHE"]],
    parse: read_installation,
    settings,
};

fn read_installation(_on_path: &Path, output: &str) -> Installation {
    let mut lines = output.lines();
    let mut next = || lines.next().unwrap_or_default();
    let program = Path::new(next()).join("bin/go");
    let version = next().into();
    Installation { program, version, details: vec![format!("tools {}", next()), format!("modules {}", next())] }
}

fn settings(on_path: &Path) -> String {
    let variables = ["GOROOT", "GOTOOLCHAIN", "GOPATH", "GOMODCACHE"].map(env::var_os);
    format!("{} {variables:?}", version_manager_settings(on_path))
}

pub fn find(tools: &Tools) -> Result<Toolchain> {
    let go = GO.find(tools)?;
    if version_number(&go) < OLDEST_VERSION {
        return Err(machine_error(format!("{} is too old; {}", go.description(), GO.install_advice)));
    }
    Ok(go)
}

/// The 23 of `go1.23.4`, `go1.23rc1` or `devel go1.23-abcdef`.
pub fn version_number(go: &Toolchain) -> u32 {
    let (_, rest) = go.version().split_once("go1.").unwrap_or_default();
    let digits = rest.split(|letter: char| !letter.is_ascii_digit()).next().unwrap_or_default();
    digits.parse().unwrap_or(0)
}

fn detail(go: &Toolchain, label: &str) -> PathBuf {
    go.details(label).first().copied().unwrap_or_default().into()
}

/// Where the user's own `go` keeps the modules that it has fetched.
pub fn module_cache(go: &Toolchain) -> PathBuf {
    detail(go, "modules ")
}

/// The `go` command, with none of the user's settings. It has no C compiler, reaches no network and writes only in
/// `folder`.
pub fn isolated_go(go: &Toolchain, folder: &Path) -> Command {
    let mut command = Command::new(go.program());
    command.current_dir(folder).env_clear();
    command.envs(go.program().ancestors().nth(2).map(|root| ("GOROOT", root)));
    command.env("GOCACHE", folder.join("built")).env("GOTMPDIR", folder);
    command.env("GOENV", "off").env("GOTOOLCHAIN", "local").env("GO111MODULE", "off").env("CGO_ENABLED", "0");
    // An index of the library's files would only make the cache larger.
    command.env("GODEBUG", "goindex=0");
    command
}

/// The compiler and the linker, at work in a folder that has an `IMPORTS_FILE`.
pub struct Builder<'a> {
    pub tools: &'a Tools,
    pub go: &'a Toolchain,
    pub folder: &'a Path,
    /// The cache entries that hold the packages.
    pub libraries: &'a [PathBuf],
}

impl Builder<'_> {
    /// Makes `PACKAGE.a`.
    pub fn compile(&self, package: &str, files: &[&str]) -> Result<Result<(), ToolFailure>> {
        let archive = format!("{package}.a");
        let mut arguments =
            vec!["-p", package, "-o", &archive, "-complete", "-pack", "-dwarf=false", "-nolocalimports"];
        if version_number(self.go) < FRESH_LOOP_VARIABLES {
            // LeetCode's are fresh, and a closure may tell the difference.
            arguments.push("-d=loopvar=1");
        }
        // A panic then names each file as the compiler's own messages do.
        let folder = self.folder.canonicalize().unwrap_or_else(|_| self.folder.into());
        let folder = folder.to_string_lossy();
        arguments.extend(["-trimpath", &folder]);
        arguments.extend(files);
        self.run("compile", &arguments)
    }

    /// Makes `worker` out of `main.a`.
    pub fn link(&self) -> Result<Result<(), ToolFailure>> {
        self.run("link", &["-s", "-w", "-o", "worker", "main.a"])
    }

    fn run(&self, name: &str, last_arguments: &[&str]) -> Result<Result<(), ToolFailure>> {
        let program = detail(self.go, "tools ").join(name);
        let arguments = ["-importcfg", IMPORTS_FILE].iter().chain(last_arguments).map(OsString::from).collect();
        let tool = Tool {
            program: &program,
            arguments,
            readable: vec![program.clone()],
            libraries: self.libraries,
            folder: self.folder,
            seconds: TOOL_SECONDS,
            reports_kill: |_| false,
        };
        tool.run(&self.tools.sandbox, &self.tools.cancel)
    }
}
