//! Canvas puts every upload in one folder, as `lastfirst[_LATE]_USERID_FILEID_name[-N].ext`.

use super::{HandIn, Sorted, Student, Upload, is_number, name_of};
use crate::workspace::submission::Attempt;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What a student typed in a box has no file id.
const TYPED: [&str; 2] = ["text.html", "link.html"];

#[derive(Debug, PartialEq)]
struct Entry {
    student: String,
    late: bool,
    user_id: String,
    file_id: u128,
    name: String,
}

pub fn is_entry(name: &str) -> bool {
    parse(name).is_some()
}

fn parse(name: &str) -> Option<Entry> {
    let parts: Vec<&str> = name.split('_').collect();
    let starts_the_ids = |&index: &usize| match parts[index..] {
        [user_id, last] => is_number(user_id) && TYPED.contains(&last),
        [user_id, file_id, ..] => is_number(user_id) && is_number(file_id),
        _ => false,
    };
    let (student, rest) = parts.split_at((1..parts.len()).find(starts_the_ids)?);
    let (student, late) = match student {
        [name @ .., mark] if !name.is_empty() && mark.eq_ignore_ascii_case("late") => (name, true),
        _ => (student, false),
    };
    let (file_id, name) = match rest {
        [_, typed] => (0, typed.to_string()),
        _ => (rest[1].parse().ok()?, rest[2..].join("_")),
    };
    Some(Entry { student: student.join("_"), late, user_id: rest[0].into(), file_id, name })
}

/// A name without Canvas's `-N`, and N. It may as well be the student's own, as in `problem-2.py`.
pub fn first_name_and_count(name: &str) -> (String, u32) {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    if let Some((first_stem, digits)) = stem.rsplit_once('-')
        && !first_stem.is_empty()
        && is_number(digits)
        && let Ok(count @ 1..100) = digits.parse()
    {
        return (format!("{first_stem}{extension}"), count);
    }
    (name.into(), 0)
}

pub fn sort(paths: &[PathBuf]) -> Sorted {
    let mut strays = Vec::new();
    let mut entries = Vec::new();
    for path in paths {
        match parse(&name_of(path)) {
            Some(entry) => entries.push((entry, path)),
            None => strays.push(path.clone()),
        }
    }
    // Uploads of one name are in the order of their marks, and stand where the last of them was uploaded.
    let series_of = |entry: &Entry| (entry.user_id.clone(), first_name_and_count(&entry.name).0);
    let mut last_file_ids = BTreeMap::new();
    for (entry, _) in &entries {
        let last = last_file_ids.entry(series_of(entry)).or_default();
        *last = entry.file_id.max(*last);
    }
    entries.sort_by_cached_key(|(entry, _)| {
        (last_file_ids[&series_of(entry)], first_name_and_count(&entry.name).1, entry.file_id)
    });

    let mut by_id: BTreeMap<String, HandIn> = BTreeMap::new();
    for (Entry { student, late, user_id, name, .. }, path) in entries {
        let hand_in = by_id.entry(user_id.clone()).or_default();
        hand_in.student = Student { late: late || hand_in.student.late, ..Student::new(&student, &user_id) };
        let (_, count) = first_name_and_count(&name);
        let attempt = Attempt { order: hand_in.uploads.len(), is_resubmission: count > 0 };
        hand_in.uploads.push(Upload { path: path.clone(), name, attempt });
    }
    Sorted { hand_ins: by_id.into_values().collect(), strays }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parts(name: &str) -> String {
        let Entry { student, late, user_id, file_id, name } = parse(name).unwrap();
        format!("{student} {late} {user_id} {file_id} {name}")
    }

    #[test]
    fn the_first_two_numbers_are_the_ids() {
        assert_eq!(parts("leeann_12_345_game_of_life.py"), "leeann false 12 345 game_of_life.py");
        assert_eq!(parts("van_dam_LATE_12_345_289_1_life.py"), "van_dam true 12 345 289_1_life.py");
        assert_eq!(parts("late_12_345_a.py"), "late false 12 345 a.py");
        assert_eq!(parts("_12_345_a.py"), " false 12 345 a.py");
        assert_eq!(parts("leeann_12_text.html"), "leeann false 12 0 text.html");
        for other in ["game_of_life.py", "hw_1_life.py", "hw_1_2", "2027_01_31", ""] {
            assert_eq!(parse(other), None, "{other}");
        }
    }

    #[test]
    fn only_a_small_number_marks_a_resubmission() {
        assert_eq!(first_name_and_count("game-of-life-10.py"), ("game-of-life.py".into(), 10));
        for name in ["leetcode-289.py", "3-sum.py", "-1.py", "life.py"] {
            assert_eq!(first_name_and_count(name), (name.into(), 0));
        }
    }
}
