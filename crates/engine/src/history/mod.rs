//! A learner's submissions and mock interviews, and the progress that follows from them.

mod filter;
mod journal;
mod log;
mod mock;
mod progress;
mod record;
mod topics;

pub use filter::Filter;
pub use log::{History, NumberedSubmission, Submission, append, now};
pub use mock::{Complexity, Mock, MockProblem, Mocks};
pub use progress::{Progress, Standing, Status};
pub use topics::{is_topic, topic_rank};
