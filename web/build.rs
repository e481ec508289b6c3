//! Builds the page with npm, and lists its files for `lib.rs`. Without Node the judge still builds, with no page.

use anyhow::{Context, Result, ensure};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

const INPUTS: [&str; 5] = ["src", "bundle.mjs", "package.json", "package-lock.json", "tsconfig.json"];
/// A published package carries the page here, ready made.
const READY_MADE: &str = "dist";
/// Set for a release, which must not go out with no page.
const REQUIRED: &str = "JUDGE_REQUIRE_PAGE";

fn main() -> Result<()> {
    for input in INPUTS {
        println!("cargo::rerun-if-changed={input}");
    }
    println!("cargo::rerun-if-env-changed={REQUIRED}");
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let files = match page_folder(&out.join("page")) {
        Ok(folder) => list_of_files(&folder)?,
        Err(error) if env::var_os(REQUIRED).is_some() => return Err(error),
        Err(error) => {
            println!("cargo::warning=`judge serve` will have no page, and all else will work: {error:#}");
            "&[]".into()
        }
    };
    Ok(fs::write(out.join("files.rs"), files)?)
}

/// A build may write only to its own folder, so the sources are copied to `scratch`.
fn page_folder(scratch: &Path) -> Result<PathBuf> {
    if Path::new(READY_MADE).is_dir() {
        return Ok(std::path::absolute(READY_MADE)?);
    }
    for stale in ["src", "built"] {
        _ = fs::remove_dir_all(scratch.join(stale));
    }
    for entry in INPUTS.into_iter().flat_map(walkdir::WalkDir::new) {
        let path = entry?.into_path();
        if path.is_file() {
            let copy = scratch.join(&path);
            fs::create_dir_all(copy.parent().unwrap_or(scratch))?;
            fs::write(copy, fs::read(path)?)?;
        }
    }
    // With no network, npm would otherwise keep the build waiting for minutes.
    let quickly = ["--prefer-offline", "--fetch-retries=1", "--fetch-retry-mintimeout=1000", "--fetch-timeout=30000"];
    let install = ["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"];
    run(Command::new("npm").args(install).args(quickly).current_dir(scratch))?;
    run(Command::new("node").args(["bundle.mjs", "built"]).current_dir(scratch))?;
    Ok(scratch.join("built"))
}

fn run(command: &mut Command) -> Result<()> {
    let program = command.get_program().to_string_lossy().into_owned();
    let output = command.output().with_context(|| format!("cannot run {program}"))?;
    // A warning is one line.
    let errors = String::from_utf8_lossy(&output.stderr).replace('\n', " ");
    ensure!(output.status.success(), "{program} failed: {errors}");
    Ok(())
}

fn list_of_files(folder: &Path) -> Result<String> {
    let mut items = String::new();
    for entry in walkdir::WalkDir::new(folder).min_depth(1).sort_by_file_name() {
        let entry = entry?;
        items += &format!("({:?}, include_bytes!({:?})),\n", entry.file_name(), entry.path());
    }
    Ok(format!("&[{items}]"))
}
