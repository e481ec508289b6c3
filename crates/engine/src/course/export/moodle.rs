//! Moodle gives `Full Name_ID_assignsubmission_file[_]` to a folder, or as a prefix to each file.

use super::{HandIn, Sorted, Student, Upload, is_number, name_of};
use crate::workspace::submission::Attempt;
use std::collections::BTreeMap;
use std::path::PathBuf;

#[derive(Debug, PartialEq)]
struct Entry<'a> {
    student: &'a str,
    id: &'a str,
    /// Empty for a folder.
    name: &'a str,
}

pub fn is_entry(name: &str) -> bool {
    parse(name).is_some()
}

fn parse(name: &str) -> Option<Entry<'_>> {
    let (who, from_kind) = name.split_once("_assignsubmission_")?;
    let (student, id) = who.rsplit_once('_')?;
    // The kind is `file` or `onlinetext`.
    let name = from_kind.split_once('_').map_or("", |(_, name)| name);
    is_number(id).then_some(Entry { student, id, name })
}

pub fn sort(paths: &[PathBuf]) -> Sorted {
    let mut strays = Vec::new();
    let mut by_id: BTreeMap<String, HandIn> = BTreeMap::new();
    for path in paths {
        let whole_name = name_of(path);
        let Some(Entry { student, id, name }) = parse(&whole_name) else {
            strays.push(path.clone());
            continue;
        };
        let hand_in = by_id.entry(id.into()).or_default();
        hand_in.student = Student::new(student, id);
        hand_in.uploads.push(Upload { path: path.clone(), name: name.into(), attempt: Attempt::default() });
    }
    Sorted { hand_ins: by_id.into_values().collect(), strays }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_folder_and_a_flat_file_name_their_student_alike() {
        let entry = |name| Some(Entry { student: "Ann_Marie Lee", id: "12", name });
        assert_eq!(parse("Ann_Marie Lee_12_assignsubmission_file"), entry(""));
        assert_eq!(parse("Ann_Marie Lee_12_assignsubmission_onlinetext_"), entry(""));
        assert_eq!(parse("Ann_Marie Lee_12_assignsubmission_file_game_of_life.py"), entry("game_of_life.py"));
        assert_eq!(parse("Ann Lee_assignsubmission_file"), None);
    }
}
