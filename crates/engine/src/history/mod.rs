//! A learner's submissions, and the progress that follows from them.

mod filter;
mod log;
mod progress;
mod record;
mod topics;

pub use filter::Filter;
pub use log::{History, NumberedSubmission, Submission, append, now};
pub use progress::{Progress, Standing, Status};
pub use topics::{is_topic, topic_rank};
