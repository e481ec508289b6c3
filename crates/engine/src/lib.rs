//! Builds, runs and judges solutions. It is handed a catalogue, yields data and prints nothing.
//! `operations` is the way in for the everyday work; ARCHITECTURE.md is the map of the rest.

pub mod atomic_file;
pub mod cache;
pub mod concurrency;
pub mod course;
pub mod grading;
pub mod history;
pub mod import;
pub mod judging;
pub mod language;
pub mod operations;
pub mod process;
pub mod saved;
pub mod workspace;
