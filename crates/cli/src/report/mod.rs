//! Turns outcomes into text, or into data for the page. Every function here returns it; `commands` prints it.

pub mod describe;
pub mod files;
pub mod gradebook;
pub mod human;
pub mod imported;
pub mod page;
pub mod practice;
pub mod progress;
pub mod soundness;
mod tree_difference;
