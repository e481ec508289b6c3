//! Gradescope has a folder `submission_ID` for each hand-in, and says in one file whose each is.

use super::{Clues, HandIn, Sorted, Student, is_number, name_of, yaml};
use anyhow::{Context, Result, anyhow};
use chrono::{DateTime, FixedOffset};
use judge_model::support::files;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use yaml_rust2::Yaml;

pub const METADATA: &str = "submission_metadata.yml";
/// It holds the autograder's results too.
const LARGEST_METADATA_MB: u64 = 100;

#[derive(Default)]
struct Details {
    students: Vec<Student>,
    created: Option<DateTime<FixedOffset>>,
}

pub fn is_entry(name: &str) -> bool {
    name.strip_prefix("submission_").is_some_and(is_number)
}

pub fn sort(paths: &[PathBuf], clues: &Clues) -> Result<Sorted> {
    let (folders, mut strays): (Vec<_>, Vec<_>) = paths.iter().cloned().partition(|path| is_entry(&name_of(path)));
    strays.retain(|path| !path.ends_with(METADATA));
    let Some(first) = folders.first() else { return Ok(Sorted::default()) };
    let mut details_by_folder = read_metadata(&first.with_file_name(METADATA))?;

    let mut dated = Vec::new();
    for folder in folders {
        dated.push((details_by_folder.remove(&name_of(&folder)).unwrap_or_default(), folder));
    }
    // Only a whole export holds the file, and should hold every folder that the file names.
    if let Some(metadata) = paths.iter().find(|path| path.ends_with(METADATA)) {
        dated.extend(details_by_folder.into_iter().map(|(name, details)| (details, metadata.with_file_name(name))));
    }
    dated.sort_by_key(|(details, folder)| (details.created, name_of(folder).len(), name_of(folder)));

    let mut latest: BTreeMap<String, HandIn> = BTreeMap::new();
    for (Details { mut students, created }, folder) in dated {
        if students.is_empty() {
            let notes = vec![format!("{METADATA} does not say whose this is.")];
            students.push(Student { notes, ..Student::new(&name_of(&folder), "") });
        }
        let is_shared = students.len() > 1;
        for mut student in students {
            student.late = created.zip(clues.due).is_some_and(|(created, due)| created > due);
            if is_shared {
                student.notes.push(format!("{} is the work of a group.", name_of(&folder)));
            }
            // Students type their own SID, so two may have the same.
            let key = if student.email.is_empty() { student.label() } else { student.email.to_lowercase() };
            if latest.contains_key(&key) {
                student.notes.push(format!("The latest of their submissions counts, which is {}.", name_of(&folder)));
            }
            latest.insert(key, HandIn { student, home: Some(folder.clone()), uploads: Vec::new() });
        }
    }
    Ok(Sorted { hand_ins: latest.into_values().collect(), strays })
}

/// By the name of the folder. It is empty if there is no such file.
fn read_metadata(path: &Path) -> Result<BTreeMap<String, Details>> {
    if !path.exists() {
        return Ok(BTreeMap::new());
    }
    const ADVICE: &str = "export the submissions again";
    let text = files::decode(&files::read_bytes(path, LARGEST_METADATA_MB)?, METADATA)?;
    let documents = yaml::load(&text)
        .map_err(|error| anyhow!("{METADATA}:{}: {}; {ADVICE}", error.marker().line(), error.info()))?;
    let top = documents.first().and_then(Yaml::as_hash);

    let mut details_by_folder = BTreeMap::new();
    for (key, entry) in top.with_context(|| format!("{METADATA} lists no submissions; {ADVICE}"))? {
        if let Some(folder) = key.as_str().filter(|name| is_entry(name)) {
            let students = entry[":submitters"].as_vec().into_iter().flatten().map(student_of).collect();
            details_by_folder.insert(folder.into(), Details { students, created: time_of(&entry[":created_at"]) });
        }
    }
    Ok(details_by_folder)
}

fn student_of(submitter: &Yaml) -> Student {
    let [name, sid, email] = [":name", ":sid", ":email"].map(|key| match &submitter[key] {
        Yaml::String(text) | Yaml::Real(text) => text.trim().to_owned(),
        Yaml::Integer(number) => number.to_string(),
        _ => String::new(),
    });
    let student = Student::new(&name, if sid.is_empty() { &email } else { &sid });
    Student { email, ..student }
}

/// Ruby writes a time as text, or as an object with the text under `utc`.
fn time_of(value: &Yaml) -> Option<DateTime<FixedOffset>> {
    value.as_str().or(value["utc"].as_str())?.parse().ok()
}
