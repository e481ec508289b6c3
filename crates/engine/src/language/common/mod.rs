//! What the languages share: finding a toolchain, building through the cache, and reading names from source text.

mod build;
mod inputs;
mod libraries;
mod script;
mod spelling;
mod starter;
mod tokens;
mod toolchain;
mod version_managers;

pub use build::{BuildJob, build, build_alone_first, build_or_else, build_together_first};
pub use inputs::{BuildInputs, cached_folder, read_json, write_json};
pub use libraries::install_libraries;
pub use script::Script;
pub use spelling::{ReservedWords, Spelling, name_keys};
pub use starter::{node_notes, supplied_note};
pub use tokens::{Syntax, blanked, closing, functions_with_bodies, is_word, named_after, tokens};
pub use toolchain::{Installation, Toolchain, ToolchainSpec, Toolchains, c_compiler_folders, failure_text};
pub use version_managers::version_manager_settings;
