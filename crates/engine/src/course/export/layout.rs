//! Finds the entries of an export, and tells from their names which LMS made it.

use super::staging::Staging;
use super::zip_file::{Fault, is_zip};
use super::{Clues, canvas, classroom, gradescope, moodle, name_of};
use crate::workspace::{Workspace, functions_in, solution_files};
use anyhow::{Context, Result};
use judge_model::support::files;
use serde::{Deserialize, Serialize};
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};

/// What file managers leave behind. Hidden names are passed over too.
const LITTER: [&str; 3] = ["__MACOSX", "Thumbs.db", "desktop.ini"];

/// It is part of the JSON report.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Layout {
    Canvas,
    Moodle,
    Gradescope,
    Classroom,
    /// A folder, a zip or a file for each student.
    Folders,
    /// Each argument is one student's work, whatever it holds.
    Single,
}

impl Layout {
    pub const ALL: [Self; 6] =
        [Self::Canvas, Self::Moodle, Self::Gradescope, Self::Classroom, Self::Folders, Self::Single];

    pub fn name(self) -> &'static str {
        match self {
            Self::Canvas => "canvas",
            Self::Moodle => "moodle",
            Self::Gradescope => "gradescope",
            Self::Classroom => "classroom",
            Self::Folders => "folders",
            Self::Single => "single",
        }
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Canvas => "a Canvas export",
            Self::Moodle => "a Moodle export",
            Self::Gradescope => "a Gradescope export",
            Self::Classroom => "GitHub Classroom's clones",
            Self::Folders => "a folder for each student",
            Self::Single => "one student's work",
        }
    }

    /// The LMS whose names most of these entries have. It reads no file.
    pub fn by_names(entries: &[PathBuf]) -> Option<Self> {
        let names: Vec<String> = entries.iter().map(|entry| name_of(entry)).collect();
        if names.iter().any(|name| name == gradescope::METADATA) {
            return Some(Self::Gradescope);
        }
        // A student chooses the end of a name, which may then fit two. The last wins a tie.
        let counts = [
            (Self::Canvas, names.iter().filter(|name| canvas::is_entry(name)).count()),
            (Self::Moodle, names.iter().filter(|name| moodle::is_entry(name)).count()),
            (Self::Gradescope, names.iter().filter(|name| gradescope::is_entry(name)).count()),
        ];
        let (layout, count) = counts.into_iter().max_by_key(|(_, count)| *count)?;
        // A teacher may keep a roster or an assignment among them.
        let others = names.iter().filter(|name| !name.ends_with(".csv") && !name.ends_with(".json")).count();
        (2 * count > others).then_some(layout)
    }

    /// The same, for the entries of a folder.
    pub fn of_folder(folder: &Path) -> Option<Self> {
        Self::by_names(&entries_of(folder, &[]).ok()?)
    }
}

pub struct Found {
    pub layout: Layout,
    pub entries: Vec<PathBuf>,
    /// What was left out of the export's zip.
    pub faults: Vec<Fault>,
    /// That zip, and the folder that it was unpacked in.
    pub unpacked: Option<(PathBuf, PathBuf)>,
}

impl Found {
    /// A path that names no temporary folder.
    pub fn shown(&self, path: &Path) -> PathBuf {
        if let Some((zip, folder)) = &self.unpacked
            && let Ok(within) = path.strip_prefix(folder)
        {
            return zip.join(within);
        }
        path.into()
    }
}

pub fn find(arguments: &[PathBuf], clues: &Clues, staging: &mut Staging) -> Result<Found> {
    let as_given = |layout| Found { layout, entries: arguments.into(), faults: Vec::new(), unpacked: None };
    let [export] = arguments else {
        let layout = clues.layout.or(Layout::by_names(arguments));
        return Ok(as_given(layout.unwrap_or_else(|| layout_of_folders(arguments, clues))));
    };
    if clues.layout == Some(Layout::Single) {
        return Ok(as_given(Layout::Single));
    }
    // A teacher who regrades one student may give just their entry. But a whole export may be named like one.
    let mut layout_of_entry = Layout::by_names(arguments);
    if clues.clone_prefix().is_some_and(|prefix| name_of(export).starts_with(prefix)) {
        layout_of_entry = Some(Layout::Classroom);
    }
    match (look_inside(export, clues, staging), layout_of_entry) {
        (Ok(Some(found)), _) => Ok(found),
        (_, Some(layout)) => Ok(as_given(layout)),
        (Ok(None), None) => Ok(as_given(Layout::Single)),
        (Err(error), None) => Err(error),
    }
}

/// None if it holds no class.
fn look_inside(export: &Path, clues: &Clues, staging: &mut Staging) -> Result<Option<Found>> {
    let (mut folder, faults, unpacked) = if export.is_dir() {
        (export.to_owned(), Vec::new(), None)
    } else if export.is_file() && is_zip(export) {
        let (folder, faults) = staging.unpack_export(export)?;
        (folder.clone(), faults, Some((export.to_owned(), folder)))
    } else {
        return Ok(None);
    };
    let mut entries = entries_of(&folder, &faults)?;
    while let [wrapper] = &entries[..]
        && wrapper.symlink_metadata().is_ok_and(|details| details.is_dir())
        && is_wrapper(wrapper, clues)
    {
        folder = wrapper.clone();
        entries = entries_of(&folder, &faults)?;
    }
    let layout = match (clues.layout, Layout::by_names(&entries)) {
        (Some(named), None) if Layout::by_names(&[export.into()]) == Some(named) => return Ok(None),
        (Some(layout), _) | (None, Some(layout)) => layout,
        // An entry's name is surer than a guess from its folders.
        (None, None) if is_class(&folder, &entries, clues) && !is_entry_of_student(export, clues) => {
            layout_of_folders(&entries, clues)
        }
        (None, None) => return Ok(None),
    };
    Ok(Some(Found { layout, entries, faults, unpacked }))
}

fn is_entry_of_student(path: &Path, clues: &Clues) -> bool {
    let name = name_of(path);
    moodle::is_entry(&name) || gradescope::is_entry(&name) || clues.is_known(path)
}

/// The only folder in an export holds the class, unless it is that of its only student.
fn is_wrapper(folder: &Path, clues: &Clues) -> bool {
    let holds_solution = |folder: &Path| entries_of(folder, &[]).unwrap_or_default().iter().any(|it| solves(it, clues));
    if is_entry_of_student(folder, clues) || folder.join(".git").exists() {
        return false;
    }
    Layout::of_folder(folder).is_some() || !holds_solution(folder)
}

/// Sorted, and with those that could not be unpacked.
fn entries_of(folder: &Path, faults: &[Fault]) -> Result<Vec<PathBuf>> {
    let mut entries = BTreeSet::new();
    let advice = || format!("cannot read the folder {}", files::shown(folder));
    for entry in folder.read_dir().with_context(advice)? {
        entries.insert(entry.with_context(advice)?.path());
    }
    for fault in faults {
        let first_name = fault.path.strip_prefix(folder).ok().and_then(|within| within.iter().next());
        entries.extend(first_name.map(|name| folder.join(name)));
    }
    entries.retain(|entry| !name_of(entry).starts_with('.') && !LITTER.contains(&&*name_of(entry)));
    Ok(entries.into_iter().collect())
}

fn layout_of_folders(entries: &[PathBuf], clues: &Clues) -> Layout {
    let was_classroom = clues.earlier.map(|earlier| earlier.layout == Some(Layout::Classroom));
    if was_classroom.unwrap_or_else(|| classroom::are_clones(entries)) { Layout::Classroom } else { Layout::Folders }
}

/// One student may keep a folder for each problem too. In a class, two of the folders answer the same one.
fn is_class(folder: &Path, entries: &[PathBuf], clues: &Clues) -> bool {
    let holds_clones = entries.iter().any(|entry| entry.join(".git").exists()) && !folder.join(".git").exists();
    if holds_clones || entries.iter().any(|entry| clues.is_known(entry)) {
        return true;
    }
    if clues.roster.is_some() && entries.len() > 1 && !entries.iter().any(|entry| solves(entry, clues)) {
        return true;
    }
    if folder.join(".git").exists() || Workspace::is_workspace(folder) || entries.iter().any(|it| solves(it, clues)) {
        return false;
    }
    if entries.iter().filter(|entry| is_zip(entry)).count() > 1 {
        return true;
    }
    let mut answered = HashSet::new();
    for entry in entries.iter().filter(|entry| !entry.is_symlink()) {
        let mut own: HashSet<String> = solution_files(entry).iter().flat_map(|path| functions_in(path)).collect();
        own.retain(|function| clues.functions.contains(function));
        if !answered.is_disjoint(&own) {
            return true;
        }
        answered.extend(own);
    }
    false
}

/// Whether it is a file that defines a function which is asked for.
pub fn solves(path: &Path, clues: &Clues) -> bool {
    functions_in(path).iter().any(|function| clues.functions.contains(function))
}
