//! Making and simplifying inputs within a problem's constraints. It takes values
//! and returns values; `judging` runs them.

mod boards;
mod generate;
mod kinds;
mod shrink;

pub use generate::{MOST_ELEMENTS, Scale, generate};
pub use kinds::kinds_of;
pub use shrink::shrink;
