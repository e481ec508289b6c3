//! Makes a small input from another: by one edit, by spreading its numbers, by planting a marker, or by setting a trap.
//!
//! Each works on a `Sketch`, and gives None if the result does not meet the constraints or there is nothing to work on.

mod literals;
mod markers;
mod near_miss;
mod sketch;
mod spread;
#[cfg(test)]
mod tests;
mod traps;

pub use literals::markers_in;
pub use markers::{Marker, common_markers, with_marker};
pub use near_miss::near_miss;
pub use spread::with_spread;
pub use traps::with_trap;
