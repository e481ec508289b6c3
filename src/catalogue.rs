//! What `build.rs` and `solutions/mod.rs` put into this binary, in the form that the engine takes.

use crate::solutions::Registered;
use anyhow::Result;
use judge_model::problem::{BundledFile, Catalogue};
use judge_model::support::Exit;
use std::process::ExitCode;

static INDEX: &str = include_str!(concat!(env!("OUT_DIR"), "/index.json"));
static FILES: &[BundledFile] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn bundled() -> Result<Catalogue> {
    Ok(Catalogue {
        problems: serde_json::from_str(INDEX)?,
        files: FILES,
        linked: inventory::iter::<Registered>().map(|file| file.path).collect(),
        checkout: env!("CARGO_MANIFEST_DIR"),
    })
}

/// Makes this process the worker of a linked file.
pub fn serve_linked(path: &str) -> ExitCode {
    match inventory::iter::<Registered>().find(|file| file.path == path) {
        Some(file) => judge_runtime::serve(file.answer),
        None => ExitCode::from(Exit::BadInput as u8),
    }
}
