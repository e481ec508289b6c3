//! Makes one submission of all that a student handed in.

use super::canvas::first_name_and_count;
use super::layout::{Found, Layout, solves};
use super::staging::{self, Staging};
use super::zip_file::{Fault, cannot_unpack};
use super::{Clues, HandIn, Upload, name_of};
use crate::language::is_source_code;
use crate::workspace::submission::{Part, Submission};
use anyhow::Result;
use std::fs;
use std::path::{Path, PathBuf};

pub fn submission_of(hand_in: &HandIn, found: &Found, clues: &Clues, staging: &mut Staging) -> Result<Submission> {
    let name = &hand_in.student.submission;
    let home = hand_in.home.as_deref().filter(|home| home.symlink_metadata().is_ok());
    let mut submission = match home {
        Some(home) => Submission::at(name, home)?,
        None => Submission::at(name, &staging.new_folder("staged")?)?,
    };
    // A folder that the teacher made keeps its path, which an editor or a CI annotation can open.
    let is_teachers_own = matches!(found.layout, Layout::Folders | Layout::Single) && found.unpacked.is_none();
    if home.is_none() || !is_teachers_own {
        let is_one_file = submission.path.is_file();
        submission.shown_as =
            Some(if is_one_file { format!("{name}/{}", name_of(&submission.path)) } else { name.into() });
    }

    if let Some(entry) = &hand_in.home {
        let place = submission.path.clone();
        add_faults(&mut submission, found, entry, &place);
        if home.is_none() && submission.unread.is_empty() {
            submission.add_unread(&place.join(name_of(entry)), "the export lacks it");
        }
    }
    for upload in &hand_in.uploads {
        add_upload(&mut submission, upload, found)?;
    }
    restore_names_of_helpers(&submission, &hand_in.uploads, clues)?;
    staging.unpack_archives_of(&mut submission)?;
    Ok(submission)
}

/// Tells what was left out of an `entry` of the export, which has this `place` in the submission.
fn add_faults(submission: &mut Submission, found: &Found, entry: &Path, place: &Path) {
    for Fault { path, reason } in &found.faults {
        if let Ok(within) = path.strip_prefix(entry) {
            submission.add_unread(&place.iter().chain(within).collect::<PathBuf>(), reason);
        }
    }
}

/// Uploads come in their order, so of two with one name the later stays.
fn add_upload(submission: &mut Submission, upload: &Upload, found: &Found) -> Result<()> {
    if upload.path.symlink_metadata().is_ok_and(|details| details.is_dir()) {
        let shown = format!("{}/{}", submission.name, upload.name).trim_end_matches('/').into();
        submission.parts.push(Part { path: upload.path.clone(), shown });
        submission.attempts.push((upload.path.clone(), upload.attempt));
        add_faults(submission, found, &upload.path, &upload.path);
        return Ok(());
    }
    let place = submission.path.join(&upload.name);
    add_faults(submission, found, &upload.path, &place);
    if upload.path.symlink_metadata().is_err() {
        return Ok(());
    }
    let is_a_name = !["", ".", ".."].contains(&upload.name.as_str());
    let copy = if is_a_name { place } else { submission.path.join(name_of(&upload.path)) };
    match staging::copy(&upload.path, &copy)? {
        Some(reason) => submission.add_unread(&copy, &reason),
        None => submission.attempts.insert(0, (copy, upload.attempt)),
    }
    Ok(())
}

/// A solution imports `heap.py`, although Canvas calls the latest one `heap-1.py`.
/// A solution keeps its name, because `Solution.java` and `Solution-1.java` may answer two problems.
fn restore_names_of_helpers(submission: &Submission, uploads: &[Upload], clues: &Clues) -> Result<()> {
    for upload in uploads.iter().filter(|upload| upload.attempt.is_resubmission) {
        let (first_name, _) = first_name_and_count(&upload.name);
        let [copy, first] = [&upload.name, &first_name].map(|name| submission.path.join(name));
        if copy.is_file() && is_source_code(&copy) && !solves(&copy, clues) && !solves(&first, clues) {
            fs::rename(copy, first).map_err(|error| cannot_unpack(&error))?;
        }
    }
    Ok(())
}
