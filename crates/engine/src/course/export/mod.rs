//! Turns what an LMS gives a teacher into one submission for each student.
//!
//! `layout` tells whose export it is. That LMS's file says who handed in what, as a `HandIn` for each student.
//! `gather` makes a `Submission` of it, with the help of `staging`, which unpacks through `zip_file`.

mod canvas;
mod classroom;
mod gather;
mod gradescope;
mod known;
mod layout;
mod moodle;
mod staging;
mod yaml;
mod zip_file;

pub use layout::Layout;
pub use zip_file::is_zip;

use super::{Roster, Student};
use crate::language::language_of;
use crate::workspace::PassedOver;
use crate::workspace::submission::{Attempt, Submission};
use anyhow::{Result, ensure};
use chrono::{DateTime, FixedOffset};
use judge_model::support::files;
use serde::{Deserialize, Serialize};
use staging::Staging;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};

pub struct Export {
    pub layout: Layout,
    pub class: KnownClass,
    /// One for each of its students, in their order.
    pub submissions: Vec<Submission>,
    /// What lies in the export, and is nobody's.
    pub strays: Vec<PassedOver>,
    /// The submissions may lie in it.
    _staging: Staging,
}

/// What an export tells of a class. It is part of the JSON report, where all of it is empty if there was no export.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct KnownClass {
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub layout: Option<Layout>,
    /// What stands before the login in the name of each clone. A regrade of one clone could not tell it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clone_prefix: Option<String>,
    /// Sorted by their submissions.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub students: Vec<Student>,
}

/// What helps to read an export.
pub struct Clues<'a> {
    /// None to recognise it.
    pub layout: Option<Layout>,
    /// The `name_key` of each function or class that is asked for.
    pub functions: HashSet<String>,
    pub due: Option<DateTime<FixedOffset>>,
    pub roster: Option<&'a Roster>,
    /// What a report that is being updated knows.
    pub earlier: Option<&'a KnownClass>,
    /// The problems and the students that the teacher asks to have graded.
    pub named: &'a [String],
}

impl Clues<'_> {
    fn clone_prefix(&self) -> Option<&str> {
        self.earlier?.clone_prefix.as_deref()
    }

    /// Whether a folder is named for a student of the earlier report.
    fn is_known(&self, entry: &Path) -> bool {
        let name = name_of(entry);
        let id = name.strip_prefix(self.clone_prefix().unwrap_or_default());
        let has_named_folders = |it: &&KnownClass| matches!(it.layout, Some(Layout::Classroom | Layout::Folders));
        let earlier = self.earlier.filter(has_named_folders);
        earlier.is_some_and(|earlier| earlier.students.iter().any(|student| Some(student.id.as_str()) == id))
    }
}

/// One student's work, where it lies in the export.
#[derive(Default)]
struct HandIn {
    student: Student,
    /// A folder or a file that is all theirs, and is graded where it lies.
    home: Option<PathBuf>,
    /// The files and folders that lie among those of others.
    uploads: Vec<Upload>,
}

struct Upload {
    path: PathBuf,
    /// As the student called it. It is empty for a folder that the LMS made.
    name: String,
    attempt: Attempt,
}

/// An export's entries, sorted out.
#[derive(Default)]
struct Sorted {
    hand_ins: Vec<HandIn>,
    strays: Vec<PathBuf>,
}

impl Export {
    /// `arguments` are one export, as a zip or a folder, or else its entries.
    pub fn open(arguments: &[PathBuf], clues: &Clues) -> Result<Self> {
        let mut staging = Staging::new()?;
        let found = layout::find(arguments, clues, &mut staging)?;
        let mut clone_prefix = None;
        let Sorted { mut hand_ins, strays } = match found.layout {
            Layout::Canvas => canvas::sort(&found.entries),
            Layout::Moodle => moodle::sort(&found.entries),
            Layout::Gradescope => gradescope::sort(&found.entries, clues)?,
            Layout::Classroom => {
                let prefix = clone_prefix.insert(classroom::assignment_prefix(&found.entries, clues));
                classroom::sort(&found.entries, prefix, clues)
            }
            Layout::Folders | Layout::Single => sort_by_entry(&found)?,
        };
        ensure!(
            !hand_ins.is_empty(),
            "nothing to judge: {} holds nobody's work in the layout of {}; check the path, or name another --layout",
            files::shown(&arguments[0]),
            found.layout.description()
        );
        if let Some(earlier) = clues.earlier.filter(|_| found.layout == Layout::Single) {
            known::give_to_named_student(&mut hand_ins, &earlier.students, clues.named);
        }
        if let Some(roster) = clues.roster {
            let absent = roster.enrol(hand_ins.iter_mut().map(|hand_in| &mut hand_in.student).collect());
            hand_ins.extend(absent.into_iter().map(|student| HandIn { student, ..HandIn::default() }));
        }
        if let Some(earlier) = clues.earlier {
            known::recognise_students(&mut hand_ins, &earlier.students);
        }
        name_submissions(&mut hand_ins);

        let mut students = Vec::new();
        let mut submissions = Vec::new();
        for hand_in in hand_ins {
            submissions.push(gather::submission_of(&hand_in, &found, clues, &mut staging)?);
            students.push(hand_in.student);
        }
        let strays = strays.iter().filter_map(|path| stray(path, &found)).collect();
        let class = KnownClass { layout: Some(found.layout), clone_prefix, students };
        Ok(Self { layout: found.layout, class, submissions, strays, _staging: staging })
    }
}

/// Each folder, zip or solution file is one student's.
fn sort_by_entry(found: &layout::Found) -> Result<Sorted> {
    let (work, strays): (Vec<_>, Vec<_>) = found.entries.iter().cloned().partition(|path| may_be_work(path));
    let (present, left_out): (Vec<_>, Vec<_>) = work.into_iter().partition(|path| path.symlink_metadata().is_ok());
    let mut named: Vec<(String, PathBuf)> = left_out.into_iter().map(|path| (name_of(&path), path)).collect();
    named.extend(Submission::all(&present)?.into_iter().map(|submission| (submission.name, submission.path)));

    let mut hand_ins = Vec::new();
    for (name, path) in named {
        let has_extension = path.is_file() || is_zip(&path);
        let name = if has_extension { name.rsplit_once('.').map_or(&*name, |(stem, _)| stem) } else { &name };
        hand_ins.push(HandIn { student: Student::new(name, name), home: Some(path), uploads: Vec::new() });
    }
    Ok(Sorted { hand_ins, strays })
}

fn may_be_work(path: &Path) -> bool {
    !path.is_file() || is_zip(path) || language_of(path).is_some()
}

fn name_submissions(hand_ins: &mut [HandIn]) {
    let mut taken = HashSet::new();
    // Counting on from the last namesake keeps the cost linear.
    let mut counts: HashMap<String, usize> = HashMap::new();
    for HandIn { student, .. } in hand_ins.iter_mut() {
        let label = if student.submission.is_empty() { student.label() } else { student.submission.clone() };
        student.submission = label.clone();
        let count = counts.entry(label.clone()).or_insert(1);
        while !taken.insert(student.submission.clone()) {
            *count += 1;
            student.submission = format!("{label} #{count}");
        }
    }
    hand_ins.sort_by(|a, b| a.student.submission.cmp(&b.student.submission));
}

/// None for what holds no solution, as a roster does not.
fn stray(path: &Path, found: &layout::Found) -> Option<PassedOver> {
    let shown = found.shown(path);
    if !may_be_work(path) {
        return PassedOver::by_extension(&shown);
    }
    Some(PassedOver::solution(&shown, "its name does not tell whose it is; name it as the others are named"))
}

fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|letter| letter.is_ascii_digit())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn submissions(names: &[&str]) -> Vec<String> {
        let hand_in = |name: &&str| HandIn { student: Student::new(name, ""), ..HandIn::default() };
        let mut hand_ins: Vec<HandIn> = names.iter().map(hand_in).collect();
        name_submissions(&mut hand_ins);
        hand_ins.into_iter().map(|hand_in| hand_in.student.submission).collect()
    }

    #[test]
    fn namesakes_are_numbered_however_many_they_are() {
        assert_eq!(submissions(&["Ann", "Ann #3", "Ann", "Ann"]), ["Ann", "Ann #2", "Ann #3", "Ann #4"]);
        assert!(submissions(&vec!["Ann"; 20_000]).contains(&"Ann #20000".into()));
    }
}
