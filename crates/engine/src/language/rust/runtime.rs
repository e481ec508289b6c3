//! Builds the runtime crate as the library that workers link against, once for each toolchain.

use super::toolchain::Rustc;
use crate::language::Tools;
use crate::language::common::{BuildInputs, cached_folder};
use crate::process::Sandbox;
use anyhow::Result;
use std::ffi::OsString;
use std::path::PathBuf;

/// Drivers find the runtime and the trait under the same names as in the judge's own crate.
const CRATE_ROOT: &str = r#"#[path = "runtime/lib.rs"]
pub mod runtime;
pub mod solutions { pub use crate::runtime::Solver; }
"#;

const ARGUMENTS: &str = "lib.rs --crate-name=judge --crate-type=rlib --edition=2024 --cfg=worker_library \
    --cap-lints=allow -Copt-level=2 -Cembed-bitcode=no";

const COMPILE_SECONDS: u64 = 60;

pub fn inputs(rustc: &Rustc) -> BuildInputs {
    let mut inputs = BuildInputs::new(&rustc.toolchain);
    inputs.add_flags(ARGUMENTS);
    inputs.add_file("lib.rs", CRATE_ROOT);
    for (path, text) in judge_runtime::SOURCES {
        inputs.add_file(&format!("runtime/{path}"), text);
    }
    inputs
}

/// Gives the folder that holds `libjudge.rlib`.
pub fn build(tools: &Tools, rustc: &Rustc) -> Result<PathBuf> {
    let inputs = inputs(rustc);
    cached_folder(&tools.cache, &inputs.key(), &|folder| {
        inputs.write_files(&tools.cache, folder)?;
        let arguments = ARGUMENTS.split(' ').map(OsString::from).collect();
        // rustc moves a library's parts between folders, which the sandbox refuses. No user's code takes part.
        let outcome = rustc.tool(folder, arguments, &[], COMPILE_SECONDS).run(&Sandbox::TurnedOff, &tools.cancel)?;
        outcome.map_err(|failure| rustc.broken(failure))
    })
}
