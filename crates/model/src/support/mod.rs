//! Small tools that know nothing about judging.

mod error;
pub mod files;
pub mod text;

pub use error::{Exit, JudgeError, machine_error};
