//! A learner's submissions, and the progress that follows from them.

mod log;
mod progress;

pub use log::{History, Submission, append, now};
pub use progress::{Progress, Standing, Status, topic_rank};
