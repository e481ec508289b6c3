//! How a solution is called. `plan` says it for every language, and `wire` what a worker is sent. The other files
//! write the call as Rust.
//!
//! The build script and the engine both use the Rust drivers, so a registered file and one that is compiled on demand
//! are called in the same way.

mod node_class;
pub mod plan;
mod prelude;
mod rules;
mod solution;
mod supplied;
mod traced;
pub mod wire;

pub use prelude::{rules_type, rust_type, solution_type, usual_prelude};
pub use rules::{defined_rules, rules_driver};
pub use solution::{Spelling, solution_driver};
pub use supplied::{oracle_header, rust_name, supplied_types};
