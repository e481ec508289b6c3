//! Writes the Rust that calls a solution or a rules file. The build script and the engine both use it, so a registered
//! file and one that is compiled on demand are called in the same way.

mod rules;
mod solution;

pub use rules::{defined_rules, rules_driver};
pub use solution::{PRELUDE, Spelling, rust_type, solution_driver};
