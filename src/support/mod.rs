//! Small tools that know nothing about judging.

pub mod files;
pub mod parallel;
mod shared;
pub mod text;
mod trouble;

pub use shared::{Claim, Once};
pub use trouble::{Exit, Trouble, unable};
