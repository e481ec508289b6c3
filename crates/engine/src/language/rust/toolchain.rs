//! Finds rustc, and builds the runtime library that workers link against.

use crate::cache::{Key, fingerprint};
use crate::concurrency::Once;
use crate::language::Tools;
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use judge_model::support::files::find_on_path;
use judge_model::support::machine_error;
use std::convert::Infallible;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const INSTALL: &str = "install Rust from https://rustup.rs, then open a new terminal";

/// Drivers find the runtime and the trait under the same names as in the judge's own crate.
const LIBRARY_ROOT: &str = r#"#[path = "runtime/lib.rs"]
pub mod runtime;
pub mod solutions { pub use crate::runtime::Solver; }
"#;

pub struct Toolchain {
    /// The compiler itself, not rustup's proxy, which is slower and needs more files.
    pub rustc: PathBuf,
    pub sysroot: PathBuf,
    pub version: String,
    /// Changes with the compiler or the runtime, and so is part of every cache key.
    pub identity: String,
}

impl Toolchain {
    pub fn find(tools: &Tools) -> Result<&'static Self> {
        static FOUND: Once<Toolchain> = Once::new();
        FOUND.get(|| {
            let on_path =
                find_on_path("rustc").ok_or_else(|| machine_error(format!("rustc is not on the PATH; {INSTALL}")))?;
            let mut answer = ask_once(tools, &on_path)?;
            // The toolchain has been removed or updated since it was asked.
            if answer.lines().nth(2) != Some(&fingerprint(&compiler_in(&answer, &on_path))) {
                answer = ask(&on_path)?;
            }
            let rustc = compiler_in(&answer, &on_path);
            let mut lines = answer.lines().map(str::to_owned);
            let (sysroot, version) = (lines.next().unwrap_or_default().into(), lines.next().unwrap_or_default());
            let sources: String = judge_runtime::SOURCES.iter().map(|(_, text)| *text).chain([LIBRARY_ROOT]).collect();
            let identity = format!("{version} {} {}", fingerprint(&rustc), blake3::hash(sources.as_bytes()));
            Ok(Self { rustc, sysroot, version, identity })
        })
    }

    /// Runs rustc in `folder`, where it can read only the toolchain and `libraries`.
    pub fn run(
        &self,
        tools: &Tools,
        folder: &Path,
        arguments: Vec<OsString>,
        libraries: &[PathBuf],
        seconds: u64,
    ) -> Result<Result<(), ToolFailure>> {
        let mut readable = Vec::from(["bin", "lib", "libexec"].map(|part| self.sysroot.join(part)));
        if let Some(linker) = find_on_path("cc").and_then(|linker| linker.canonicalize().ok()) {
            let prefix = linker.ancestors().nth(2).unwrap_or(&linker);
            readable.extend(["bin", "lib", "libexec"].map(|part| prefix.join(part)));
        }
        Tool { program: &self.rustc, arguments, readable, libraries, folder, seconds }
            .run(&tools.sandbox, &tools.cancel)
    }

    /// The folder that holds `libjudge.rlib`.
    pub fn library(&self, tools: &Tools) -> Result<PathBuf> {
        let Ok(folder) = tools.cache.entry(&Key::of(&[b"rust runtime", self.identity.as_bytes()]), |folder| {
            tools.cache.write(&folder.join("lib.rs"), LIBRARY_ROOT)?;
            for (path, text) in judge_runtime::SOURCES {
                tools.cache.write(&folder.join("runtime").join(path), text)?;
            }
            let flags = "lib.rs --crate-name=judge --crate-type=rlib --edition=2024 --cfg=worker_library --cap-lints=allow -Copt-level=2 -Cembed-bitcode=no";
            match self.run(tools, folder, flags.split(' ').map(OsString::from).collect(), &[], 60)? {
                Ok(()) => Ok(Ok::<_, Infallible>(())),
                Err(failure) => Err(self.broken(failure)),
            }
        })?;
        Ok(folder)
    }

    pub fn broken(&self, failure: ToolFailure) -> anyhow::Error {
        let (ToolFailure::Refused(said) | ToolFailure::Stopped(said)) = failure;
        let needs =
            format!("Rust {} or later, a C linker named `cc`, and free disk space", env!("CARGO_PKG_RUST_VERSION"));
        machine_error(format!(
            "{} cannot build a program here; it needs {needs}\n{}",
            self.version,
            judge_model::support::text::shortened(said.trim(), 2000)
        ))
    }
}

fn compiler_in(answer: &str, on_path: &Path) -> PathBuf {
    let direct = Path::new(answer.lines().next().unwrap_or_default()).join("bin/rustc");
    if direct.exists() { direct } else { on_path.into() }
}

/// The sysroot, the version and the compiler's fingerprint, a line each.
fn ask(on_path: &Path) -> Result<String> {
    // From the root, so that a rust-toolchain file in a submission chooses nothing.
    let say = |flag: &str| match Command::new(on_path).arg(flag).current_dir("/").output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).trim().to_owned()),
        Ok(output) => Err(machine_error(format!(
            "rustc does not work; {INSTALL}\n{}",
            String::from_utf8_lossy(&output.stderr).trim()
        ))),
        Err(error) => Err(machine_error(format!("cannot run {}: {error}; {INSTALL}", on_path.display()))),
    };
    let sysroot = say("--print=sysroot")?;
    Ok(format!("{sysroot}\n{}\n{}", say("--version")?, fingerprint(&compiler_in(&sysroot, on_path))))
}

/// `ask`, remembered until anything that rustup chooses by has changed.
fn ask_once(tools: &Tools, on_path: &Path) -> Result<String> {
    let home =
        std::env::var_os("RUSTUP_HOME").map(PathBuf::from).or(std::env::home_dir().map(|home| home.join(".rustup")));
    let settings = fingerprint(&home.unwrap_or_default().join("settings.toml"));
    let choice = format!("{} {settings} {:?}", fingerprint(on_path), std::env::var_os("RUSTUP_TOOLCHAIN"));
    let Ok(folder) = tools.cache.entry(&Key::of(&[b"rust toolchain", choice.as_bytes()]), |folder| {
        tools.cache.write(&folder.join("answer"), ask(on_path)?).map(Ok::<_, Infallible>)
    })?;
    fs::read_to_string(folder.join("answer")).map_err(|error| tools.cache.failure(error))
}
