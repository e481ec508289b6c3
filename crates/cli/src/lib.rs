//! The command line and the reports. It is handed the content that the binary carries, and calls the engine.

mod commands;
mod report;

pub use commands::main;
use judge_model::problem::Catalogue;

/// What the binary carries.
pub struct Bundle {
    pub catalogue: Catalogue,
    pub schemas: Schemas,
    pub page_files: PageFiles,
}

/// The name and the bytes of each file of the page that `serve` shows. It is empty if the page could not be built.
pub type PageFiles = &'static [(&'static str, &'static [u8])];

/// The JSON Schemas of the files that users write.
pub struct Schemas {
    pub problem: &'static str,
    pub cases: &'static str,
    pub assignment: &'static str,
}
