//! Making and simplifying inputs within a problem's constraints. It takes values
//! and returns values; `judging` runs them.
//!
//! `generate` draws an input from nothing, and `smallest` lists them all. `vary` makes a small input from another,
//! `shapes` does that for a large one, and `shrink` simplifies one that fails.

mod budget;
mod conflict;
mod fit;
mod generate;
mod kinds;
mod mend;
mod range;
mod shapes;
mod shrink;
mod size;
mod smallest;
mod structures;
mod vary;

pub use budget::{beyond_budget, least_elements};
pub use conflict::conflict;
pub use generate::{MOST_ELEMENTS, Scale, generate};
pub use kinds::kinds_of;
pub use shapes::{Shape, shapes_of};
pub use shrink::shrink;
pub use size::{expected_work, goal_n};
pub use smallest::smallest_inputs;
pub use vary::{Marker, common_markers, markers_in, near_miss, with_marker, with_spread, with_trap};
