//! The class list. `file` reads it, and this module finds the export's students in it.

mod file;

use super::student::spellings;
use super::{RosterRow, Student};
use anyhow::Result;
use file::ID_COLUMNS;
use judge_model::problem::name_key;
use std::collections::{HashMap, HashSet};
use std::path::Path;

pub struct Roster {
    rows: Vec<Row>,
    /// All of the rows' ids, each as its `id_key`.
    ids: HashSet<String>,
}

struct Row {
    name: String,
    email: String,
    /// One for each of `ID_COLUMNS`, and empty where the roster has none.
    ids: [String; ID_COLUMNS.len()],
    kept: RosterRow,
}

impl Roster {
    /// `title` is the assignment's, whose column in a Canvas gradebook is kept.
    pub fn read(path: &Path, title: &str) -> Result<Self> {
        let rows = file::read(path, title)?;
        let ids = rows.iter().flat_map(|row| &row.ids).map(|id| id_key(id)).collect();
        Ok(Self { rows, ids })
    }

    pub(super) fn has_id(&self, id: &str) -> bool {
        self.ids.contains(&id_key(id))
    }

    /// Gives each student what the roster knows of them, and returns those who are only on the roster.
    pub(super) fn enrol(&self, mut students: Vec<&mut Student>) -> Vec<Student> {
        let shared_column = self.column_with_ids_of(&students);
        let id_of = |row: &Row| shared_column.map(|column| row.ids[column].clone()).unwrap_or_default();
        let mut pairs = Pairs { row_of_student: vec![None; students.len()], is_paired: vec![false; self.rows.len()] };
        pairs.add(
            students.iter().map(|student| vec![id_key(&student.id)]),
            self.rows.iter().map(|row| vec![id_key(&id_of(row))]),
        );
        pairs.add(
            students.iter().map(|student| vec![student.email.to_lowercase()]),
            self.rows.iter().map(|row| vec![row.email.to_lowercase()]),
        );
        // Two people with different ids of the same kind are two people, whatever their names.
        pairs.add(
            students.iter().map(|student| vec![name_key(&student.name)]),
            self.rows.iter().map(|row| if id_of(row).is_empty() { spellings(&row.name) } else { Vec::new() }),
        );

        for (student, row) in students.iter_mut().zip(pairs.row_of_student) {
            match row {
                Some(index) => self.rows[index].describe(student),
                None => student.notes.push("This student is not on the roster.".into()),
            }
        }
        let mut absent = Vec::new();
        for (row, _) in self.rows.iter().zip(pairs.is_paired).filter(|(_, is_paired)| !is_paired) {
            let mut student = Student { handed_in: false, ..Student::new(row.first_id(), &id_of(row)) };
            row.describe(&mut student);
            absent.push(student);
        }
        absent
    }

    /// The one of `ID_COLUMNS` that holds most of the students' ids. None if the roster has other ids than the export.
    /// Small numbers of two kinds overlap by chance, so an id does not count where the name points to another row.
    fn column_with_ids_of(&self, students: &[&mut Student]) -> Option<usize> {
        let all_names: HashSet<String> = self.rows.iter().flat_map(|row| spellings(&row.name)).collect();
        let names_by_id: HashMap<String, String> =
            students.iter().map(|student| (id_key(&student.id), name_key(&student.name))).collect();
        let fits = |row: &Row, id: &str| {
            let name = names_by_id.get(&id_key(id)).filter(|_| !id.is_empty());
            name.is_some_and(|name| !all_names.contains(name) || spellings(&row.name).contains(name))
        };
        let shared = |column: &usize| self.rows.iter().filter(|row| fits(row, &row.ids[*column])).count();
        let known_by_name = names_by_id.values().filter(|name| all_names.contains(*name)).count();
        let best = (0..ID_COLUMNS.len()).rev().max_by_key(shared)?;
        (shared(&best) > 0 && 2 * shared(&best) >= known_by_name).then_some(best)
    }
}

impl Row {
    fn first_id(&self) -> &str {
        self.ids.iter().find(|id| !id.is_empty()).map_or("", String::as_str)
    }

    fn describe(&self, student: &mut Student) {
        if !self.name.is_empty() {
            student.name = self.name.clone();
        }
        if student.email.is_empty() {
            student.email = self.email.clone();
        }
        student.late |= self.kept.says_late();
        student.roster = self.kept.clone();
    }
}

/// Students and rows that are known to belong together.
struct Pairs {
    row_of_student: Vec<Option<usize>>,
    is_paired: Vec<bool>,
}

impl Pairs {
    /// Takes the keys of each student and of each row. A key pairs those who are still free, if nobody else has it.
    fn add(&mut self, students: impl Iterator<Item = Vec<String>>, rows: impl Iterator<Item = Vec<String>>) {
        let mut holders: HashMap<String, (Vec<usize>, Vec<usize>)> = HashMap::new();
        for (student, keys) in students.enumerate().filter(|(student, _)| self.row_of_student[*student].is_none()) {
            keys.into_iter().for_each(|key| holders.entry(key).or_default().0.push(student));
        }
        for (row, keys) in rows.enumerate().filter(|(row, _)| !self.is_paired[*row]) {
            keys.into_iter().for_each(|key| holders.entry(key).or_default().1.push(row));
        }
        holders.remove("");
        let mut sole_holders = Vec::new();
        for (students, rows) in holders.into_values() {
            if let (&[student], &[row]) = (&students[..], &rows[..]) {
                sole_holders.push((student, row));
            }
        }
        sole_holders.sort_unstable();
        for (student, row) in sole_holders {
            if !self.is_paired[row] {
                self.row_of_student[student] = Some(row);
                self.is_paired[row] = true;
            }
        }
    }
}

/// A spreadsheet drops the zeros that start a number.
fn id_key(id: &str) -> String {
    let lower_case = id.trim().to_lowercase();
    let without_zeros = lower_case.trim_start_matches('0');
    if without_zeros.is_empty() { lower_case } else { without_zeros.into() }
}
