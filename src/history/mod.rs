//! The learner's submissions, and what they say about progress.
