//! What the page of `serve` shows, as JSON. `web/src/api/types.ts` has the same shapes, and neither side promises them.
//!
//! Values are cropped and compared here, so the page only draws. Text is raw: the page never reads it as HTML.

mod cases;
mod catalogue;
mod events;
mod own_input;
mod pictures;
mod problem;

pub use catalogue::{overview, rows, submissions};
pub use events::event;
pub use own_input::preview;
pub use problem::{problem, teaching};
