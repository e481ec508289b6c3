//! These tests drive the real binary in throwaway folders. They share one
//! executable, because each further one would cost a link.

mod harness;

mod adding;
mod answers;
mod diffs;
mod faults;
mod grading;
mod languages;
mod manual;
mod practice;
mod running;
mod searching;
mod sources;
