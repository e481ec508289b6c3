//! Turns outcomes into text. Every function here returns it; `commands` prints it.

pub mod describe;
pub mod files;
pub mod gradebook;
pub mod human;
pub mod imported;
pub mod practice;
pub mod progress;
pub mod soundness;
