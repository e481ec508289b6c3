//! These tests drive the real binary in throwaway folders, except that `operations` calls the engine.
//! They share one executable, because each further one would cost a link.

mod children;
mod harness;

mod adding;
mod answers;
mod catalogue;
mod content;
mod course;
mod diffs;
mod faults;
mod grading;
mod importing;
mod languages;
mod manual;
mod operations;
mod practice;
mod python_rules;
mod rules_helpers;
mod running;
mod searching;
mod shortcuts;
mod sources;
mod strength;
mod terminal;
