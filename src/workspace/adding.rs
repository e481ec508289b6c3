//! Adds a case to a cases file.
