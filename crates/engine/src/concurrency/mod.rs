//! Work on several threads: spreading it, doing it once, and calling it off.

mod cancel;
mod once;
mod parallel;

pub use cancel::Cancel;
pub use once::Once;
pub use parallel::{both, in_order};
