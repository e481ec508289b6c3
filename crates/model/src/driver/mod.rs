//! How a solution is called. `plan` says it for every language, and the other files write it as Rust.
//!
//! The build script and the engine both use the Rust drivers, so a registered file and one that is compiled on demand
//! are called in the same way.

mod node_class;
pub mod plan;
mod prelude;
mod rules;
mod solution;

pub use prelude::{PRELUDE, rust_type};
pub use rules::{defined_rules, rules_driver};
pub use solution::{Spelling, solution_driver};
