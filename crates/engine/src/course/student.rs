//! Who a submission is from. It is part of the JSON report, and so a saved format.

use judge_model::problem::name_key;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Student {
    /// What the student's results are known by. It is unique in a class.
    pub submission: String,
    pub name: String,
    /// As the export gives it. It is empty if only a roster with other ids knows the student.
    pub id: String,
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub email: String,
    pub late: bool,
    pub handed_in: bool,
    /// Sentences for the teacher.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    #[serde(default, skip_serializing_if = "RosterRow::is_empty")]
    pub roster: RosterRow,
}

impl Student {
    pub(super) fn new(name: &str, id: &str) -> Self {
        Self { name: name.into(), id: id.into(), handed_in: true, ..Self::default() }
    }

    /// The name, with the id where that says more.
    pub(super) fn label(&self) -> String {
        if self.name.is_empty() {
            self.id.clone()
        } else if self.id.is_empty() || self.id == self.name {
            self.name.clone()
        } else {
            format!("{} ({})", self.name, self.id)
        }
    }

    /// Whether a teacher who types `text` may mean this student.
    pub fn is_called(&self, text: &str) -> bool {
        let typed = text.trim().to_lowercase();
        let names = [&self.submission, &self.name, &self.id, &self.email];
        let is_spelt_otherwise = spellings(&self.name).contains(&name_key(text));
        !typed.is_empty() && (is_spelt_otherwise || names.iter().any(|name| name.to_lowercase() == typed))
    }
}

/// "Ada Lovelace" is also "Lovelace, Ada" and Canvas's `lovelaceada`.
pub(super) fn spellings(name: &str) -> Vec<String> {
    let mut words: Vec<&str> = name.split([' ', ',']).filter(|word| !word.is_empty()).take(10).collect();
    let mut keys = Vec::new();
    for _ in 0..words.len() {
        keys.push(name_key(&words.concat()));
        words.rotate_left(1);
    }
    keys.sort();
    keys.dedup();
    keys
}

/// The cells of a student's row that a gradebook must give back, under their headings and in their order.
#[derive(Clone, Default, Serialize, Deserialize)]
pub struct RosterRow(Map<String, Value>);

impl<'a> FromIterator<(&'a String, &'a str)> for RosterRow {
    fn from_iter<T: IntoIterator<Item = (&'a String, &'a str)>>(cells: T) -> Self {
        Self(cells.into_iter().map(|(heading, cell)| (heading.clone(), cell.into())).collect())
    }
}

impl RosterRow {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn headings(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    /// The heading may differ in its letter case and its separators.
    pub fn get(&self, heading: &str) -> Option<&str> {
        self.0.get(self.own_heading(heading)?)?.as_str()
    }

    pub fn set(&mut self, heading: &str, cell: &str) {
        let heading = self.own_heading(heading).unwrap_or(heading).to_owned();
        self.0.insert(heading, cell.into());
    }

    fn own_heading(&self, heading: &str) -> Option<&str> {
        let key = name_key(heading);
        self.headings().find(|own| *own == heading || (!key.is_empty() && name_key(own) == key))
    }

    /// As Moodle's "Submitted for grading - 2 hours late" does.
    pub fn says_late(&self) -> bool {
        self.get("Status").is_some_and(|status| status.split_whitespace().any(|word| word == "late"))
    }

    /// Moodle's grading worksheet calls each student `Participant 123`.
    pub fn is_of_moodle(&self) -> bool {
        self.get("Identifier").is_some_and(|cell| cell.starts_with("Participant"))
    }

    pub fn is_of_canvas(&self) -> bool {
        self.get("Student").is_some() && self.get("ID").is_some()
    }
}
