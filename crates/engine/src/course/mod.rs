//! What a teacher brings to `grade`: an assignment, an export of the class's work and a roster. And what the class gets
//! beforehand, which is the handout.

mod assignment;
mod export;
mod handout;
mod roster;
mod student;

pub use assignment::{AssignedProblem, Assignment, CaseKind, Group, Selector};
pub use export::{Clues, Export, KnownClass, Layout, is_zip};
pub use handout::{Handout, HandoutProblem};
pub use roster::Roster;
pub use student::{RosterRow, Student};
