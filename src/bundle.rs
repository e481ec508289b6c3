//! What `build.rs` and `solutions/mod.rs` put into this binary, in the form that the other crates take.

use crate::solutions::Registered;
use judge_cli::{Bundle, Schemas};
use judge_model::problem::{BundledFile, Catalogue};
use judge_model::support::Exit;
use std::process::ExitCode;

static INDEX: &str = include_str!(concat!(env!("OUT_DIR"), "/index.json"));
static FILES: &[BundledFile] = include!(concat!(env!("OUT_DIR"), "/files.rs"));

pub fn content() -> Bundle {
    let linked = inventory::iter::<Registered>().map(|file| file.path).collect();
    let catalogue = Catalogue::new(INDEX, FILES, linked, env!("CARGO_MANIFEST_DIR"));
    let schemas = Schemas {
        problem: include_str!("../schema/problem.schema.json"),
        cases: include_str!("../schema/cases.schema.json"),
        assignment: include_str!("../schema/assignment.schema.json"),
    };
    Bundle { catalogue, schemas, page_files: judge_page::FILES }
}

/// Makes this process the worker of a linked file.
pub fn serve_linked(path: &str) -> ExitCode {
    match inventory::iter::<Registered>().find(|file| file.path == path) {
        Some(file) => judge_runtime::serve(file.answer),
        None => ExitCode::from(Exit::BadInput as u8),
    }
}
