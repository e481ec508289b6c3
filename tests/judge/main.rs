//! These tests drive the real binary in throwaway folders. They share one
//! executable, because each further one would cost a link.

mod harness;

mod adding;
mod diffs;
mod grading;
mod languages;
mod practice;
mod running;
