//! Making and simplifying inputs within a problem's constraints. It takes values
//! and returns values; `judging` runs them.

mod generate;
mod kinds;
mod range;
mod shrink;

pub use generate::{MOST_ELEMENTS, Scale, generate};
pub use kinds::kinds_of;
pub use shrink::shrink;
