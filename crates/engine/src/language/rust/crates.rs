//! The crates that LeetCode offers, each built once through cargo.

use super::toolchain::Rustc;
use crate::language::Tools;
use crate::language::common::{BuildInputs, cached_folder};
use crate::process::run_trusted;
use anyhow::Result;
use judge_model::support::files::find_on_path;
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{fs, io};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Crate {
    pub name: &'static str,
    version: &'static str,
}

const CRATES: [Crate; 3] = [
    Crate { name: "itertools", version: "0.14" },
    Crate { name: "rand", version: "0.8" },
    Crate { name: "regex", version: "1" },
];

const CARGO_ARGUMENTS: &str = "build --release --quiet --target-dir target";

pub fn offered_crate(name: &str) -> Option<Crate> {
    CRATES.into_iter().find(|offered| offered.name == name)
}

/// An empty package that depends on the crate.
pub fn inputs(rustc: &Rustc, wanted: &Crate) -> BuildInputs {
    let Crate { name, version } = wanted;
    let manifest = format!(
        "[package]\nname = \"fetch\"\nedition = \"2024\"\n\
         [workspace]\n\
         [dependencies]\n{name} = \"{version}\"\n\
         [profile.release]\nopt-level = 2\n"
    );
    let mut inputs = BuildInputs::new(&rustc.toolchain);
    inputs.add_flags(CARGO_ARGUMENTS);
    inputs.add_file("Cargo.toml", &manifest);
    inputs.add_file("src/lib.rs", "");
    inputs
}

/// Gives a folder with `libNAME.rlib` and what it depends on.
pub fn build(tools: &Tools, rustc: &Rustc, wanted: &Crate) -> Result<PathBuf> {
    let cache = &tools.cache;
    let inputs = inputs(rustc, wanted);
    cached_folder(cache, &inputs.key(), &|folder| {
        let package = cache.scratch()?;
        inputs.write_files(cache, package.path())?;
        run_cargo(tools, rustc, package.path()).map_err(|reason| cannot_fetch(wanted, &reason))?;
        move_libraries(wanted, package.path(), folder).map_err(|error| cache.failure(error))
    })
}

/// Those that the cache lacks.
pub fn unbuilt(tools: &Tools, rustc: &Rustc) -> Vec<Crate> {
    CRATES.into_iter().filter(|offered| tools.cache.find(&inputs(rustc, offered).key()).is_none()).collect()
}

/// The error is the reason, for `cannot_fetch`.
fn run_cargo(tools: &Tools, rustc: &Rustc, package: &Path) -> Result<(), String> {
    let mut cargo = Command::new(find_on_path("cargo").ok_or("cargo is not on the PATH")?);
    cargo
        .args(CARGO_ARGUMENTS.split(' '))
        .current_dir(package)
        .env("RUSTC", rustc.toolchain.program())
        .env("RUSTFLAGS", "")
        .env("CARGO_NET_RETRY", "1")
        .env_remove("CARGO_BUILD_TARGET");
    run_trusted(cargo, &tools.cancel).map_err(|output| shortened(output.trim(), 600))
}

fn cannot_fetch(wanted: &Crate, reason: &str) -> anyhow::Error {
    let Crate { name, version } = wanted;
    machine_error(format!(
        "cannot get the crate {name} {version}, which cargo fetches and builds once; \
         go online and run again\n{reason}"
    ))
}

fn move_libraries(wanted: &Crate, package: &Path, destination: &Path) -> io::Result<()> {
    for file in fs::read_dir(package.join("target/release/deps"))? {
        let file = file?;
        let mut file_name = file.file_name().to_string_lossy().into_owned();
        if !file_name.ends_with(".rlib") {
            continue;
        }
        // The wanted crate loses the hash that cargo put in its name.
        if file_name.starts_with(&format!("lib{}-", wanted.name)) {
            file_name = format!("lib{}.rlib", wanted.name);
        }
        fs::rename(file.path(), destination.join(file_name))?;
    }
    Ok(())
}
