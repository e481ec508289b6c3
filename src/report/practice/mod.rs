//! Problems and progress, for a learner.
