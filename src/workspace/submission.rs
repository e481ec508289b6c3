//! Finds the solutions in an untrusted folder.
