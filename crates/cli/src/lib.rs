//! The command line and the reports. It is handed the content that the binary carries, and calls the engine.

mod commands;
mod report;

pub use commands::main;
use judge_model::problem::Catalogue;

/// What the binary carries.
pub struct Bundle {
    pub catalogue: Catalogue,
    pub schemas: Schemas,
}

/// The JSON Schemas of the files that users write.
pub struct Schemas {
    pub problem: &'static str,
    pub cases: &'static str,
    pub assignment: &'static str,
}
