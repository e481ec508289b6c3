//! Reads what people paste and save from LeetCode. Nothing here touches a file or the network.

mod draft;
mod html;
mod pasted;
mod pattern;
mod question;
mod starter;
mod statement;

pub use draft::Draft;
pub use pasted::{pasted_answer, pasted_example, pasted_input};
pub use question::{Question, Unfit, replies};
pub use starter::from_signature;
