//! Reads what people paste and save from LeetCode. Nothing here touches a file.

mod draft;
mod html;
mod pasted;
mod question;
mod starter;

pub use draft::Draft;
pub use pasted::{pasted_answer, pasted_example, pasted_input};
pub use question::from_question;
pub use starter::from_signature;
