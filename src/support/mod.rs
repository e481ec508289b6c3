//! Small tools that know nothing about judging.

pub mod files;
pub mod parallel;
pub mod text;
mod trouble;

pub use trouble::{Exit, Once, Trouble, unable};
