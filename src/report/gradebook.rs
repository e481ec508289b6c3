//! Submissions against problems, for a teacher.
