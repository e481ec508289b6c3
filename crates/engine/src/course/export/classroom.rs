//! GitHub Classroom gives a clone for each student, named `ASSIGNMENT-LOGIN`.

use super::{Clues, HandIn, Sorted, Student, is_number, is_zip, may_be_work, name_of};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub fn are_clones(entries: &[PathBuf]) -> bool {
    !shared_prefixes(&folder_names(entries)).is_empty()
}

fn folder_names(entries: &[PathBuf]) -> Vec<String> {
    entries.iter().filter(|entry| !entry.is_file()).map(|entry| name_of(entry)).collect()
}

/// What nearly all of the names start with, up to a hyphen, the shortest first.
/// In `student-01` the number is no login, so what stands before it is no prefix.
fn shared_prefixes(names: &[String]) -> Vec<&str> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for name in names {
        for (index, _) in name.match_indices('-').filter(|(index, _)| !is_number(&name[index + 1..])) {
            *counts.entry(&name[..=index]).or_default() += 1;
        }
    }
    let most = counts.values().copied().max().unwrap_or(0);
    counts.retain(|_, count| *count == most && 4 * most > 3 * names.len());
    counts.into_keys().collect()
}

/// Both the assignment and the logins may hold hyphens. The roster settles it, or else the folder that `gh classroom`
/// makes, which is `ASSIGNMENT-submissions`.
pub fn assignment_prefix(entries: &[PathBuf], clues: &Clues) -> String {
    if let Some(known) = clues.clone_prefix() {
        return known.into();
    }
    let names = folder_names(entries);
    let parent = entries.first().and_then(|entry| entry.parent()).map(name_of).unwrap_or_default();
    let rank = |prefix: &&str| {
        let logins = names.iter().filter_map(|name| name.strip_prefix(prefix));
        let on_roster = clues.roster.map(|roster| logins.filter(|login| roster.has_id(login)).count());
        // What one name shares with itself says nothing, and `ann-lee` is not `lee`.
        let is_longest_likely = names.len() > 1 && on_roster.is_none_or(|count| count == 0);
        let length = if is_longest_likely { prefix.len() } else { usize::MAX - prefix.len() };
        (on_roster, parent.strip_suffix("submissions") == Some(prefix), length)
    };
    shared_prefixes(&names).into_iter().max_by_key(rank).unwrap_or_default().into()
}

pub fn sort(entries: &[PathBuf], prefix: &str, clues: &Clues) -> Sorted {
    let is_clone = |path: &PathBuf| !path.is_file() || (may_be_work(path) && name_of(path).starts_with(prefix));
    let (clones, strays): (Vec<_>, Vec<_>) = entries.iter().cloned().partition(is_clone);
    let mut hand_ins = Vec::new();
    for clone in clones {
        let name = if is_zip(&clone) { name_of(&clone.with_extension("")) } else { name_of(&clone) };
        let login = name.strip_prefix(prefix).unwrap_or(&name);
        let mut student = Student::new(login, login);
        if let Some(due) = clues.due {
            match time_of_last_commit(&clone) {
                Some(time) => student.late = time > due.timestamp(),
                None => student.notes.push("Git cannot tell when this was handed in.".into()),
            }
        }
        hand_ins.push(HandIn { student, home: Some(clone), uploads: Vec::new() });
    }
    Sorted { hand_ins, strays }
}

/// In seconds since 1970. `rev-list` starts no pager, hook or signature check, and with no protocol it cannot fetch.
fn time_of_last_commit(clone: &Path) -> Option<i64> {
    let mut git = Command::new("git");
    git.arg("--git-dir").arg(clone.join(".git")).args(["rev-list", "--timestamp", "--max-count=1", "HEAD", "--"]);
    let output = git.env("GIT_ALLOW_PROTOCOL", "").stdin(Stdio::null()).output().ok()?;
    String::from_utf8(output.stdout).ok()?.split(' ').next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn prefixes(names: &str) -> String {
        shared_prefixes(&Vec::from_iter(names.split(' ').map(String::from))).join(" ")
    }

    #[test]
    fn a_prefix_is_what_nearly_all_names_share() {
        assert_eq!(prefixes("hw-1-ann-lee hw-1-ann-ray hw-1-bob hw-1-cy notes"), "hw- hw-1-");
        assert_eq!(prefixes("hw1-student-01 hw1-student-02"), "hw1-");
        assert_eq!(prefixes("student-01 student-02"), "");
        assert_eq!(prefixes("lee-ann lee-bob ray-cy"), "");
    }
}
