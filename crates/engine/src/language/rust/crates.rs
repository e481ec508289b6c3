//! The crates that LeetCode offers, each built once through cargo.

use super::toolchain::Toolchain;
use crate::cache::Key;
use crate::language::Tools;
use anyhow::Result;
use judge_model::support::files::find_on_path;
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use std::convert::Infallible;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

pub const CRATES: [(&str, &str); 3] = [("itertools", "0.14"), ("rand", "0.8"), ("regex", "1")];

/// A folder with `libNAME.rlib` and what it depends on. No user's code takes part, so cargo is not confined.
pub fn library(tools: &Tools, toolchain: &Toolchain, name: &str) -> Result<PathBuf> {
    let version = CRATES.iter().find(|(known, _)| *known == name).map_or("", |(_, version)| version);
    let key = Key::of(&[b"rust crate", name.as_bytes(), version.as_bytes(), toolchain.identity.as_bytes()]);
    let Ok(folder) = tools.cache.entry(&key, |folder| {
        let cannot = |why: &str| {
            machine_error(format!("this solution uses the crate {name} {version}, which cargo fetches and builds once; go online and run again\n{why}"))
        };
        let project = tools.cache.scratch()?;
        let manifest = format!(
            "[package]\nname = \"fetch\"\nedition = \"2024\"\n[workspace]\n[dependencies]\n{name} = \"{version}\"\n[profile.release]\nopt-level = 2\n"
        );
        tools.cache.write(&project.path().join("Cargo.toml"), manifest)?;
        tools.cache.write(&project.path().join("src/lib.rs"), "")?;
        let mut cargo = Command::new(find_on_path("cargo").ok_or_else(|| cannot("cargo is not on the PATH"))?);
        cargo.args(["build", "--release", "--quiet", "--target-dir", "target"]).current_dir(project.path());
        cargo.env("RUSTC", &toolchain.rustc).env("RUSTFLAGS", "").env("CARGO_NET_RETRY", "1").env_remove("CARGO_BUILD_TARGET");
        let output = cargo.output().map_err(|error| cannot(&error.to_string()))?;
        if !output.status.success() {
            return Err(cannot(&shortened(String::from_utf8_lossy(&output.stderr).trim(), 600)));
        }
        let keep = || -> std::io::Result<()> {
            for file in fs::read_dir(project.path().join("target/release/deps"))? {
                let file = file?;
                let built = file.file_name().to_string_lossy().into_owned();
                if built.ends_with(".rlib") {
                    let wanted = built.starts_with(&format!("lib{name}-"));
                    fs::rename(file.path(), folder.join(if wanted { format!("lib{name}.rlib") } else { built }))?;
                }
            }
            Ok(())
        };
        keep().map(Ok::<_, Infallible>).map_err(|error| tools.cache.failure(error))
    })?;
    Ok(folder)
}
