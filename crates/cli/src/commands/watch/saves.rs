//! Turns the file system's notices into saves. It watches folders, because many editors save by renaming.

use super::events::Event;
use crate::commands::context::Context;
use anyhow::Result;
use judge_engine::language::is_source_code;
use judge_engine::workspace::saved_files::importers_among;
use judge_engine::workspace::solution_files;
use judge_model::problem::FileKind;
use judge_model::support::{files, machine_error};
use notify::event::{AccessKind, AccessMode, MetadataKind, ModifyKind};
use notify::{Config, EventKind, PollWatcher, RecommendedWatcher, RecursiveMode, Watcher};
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

/// One save is several notices. This much silence ends it.
const QUIET: Duration = Duration::from_millis(20);
const POLL_INTERVAL: Duration = Duration::from_millis(200);

pub struct Saves {
    watcher: Box<dyn Watcher>,
    /// The folders and the file in which solutions are looked for.
    solutions: Vec<PathBuf>,
    problems: Option<PathBuf>,
    changed: BTreeSet<PathBuf>,
    /// When the changes so far count as saved.
    pub settles_at: Option<Instant>,
}

pub struct Saved {
    /// The files in the places of solutions. Some may be neighbours.
    solutions: Vec<PathBuf>,
    /// Every source file that changed, with headers, and with what lies beside a target that is one file.
    sources: Vec<PathBuf>,
    /// The folders and the file in which solutions are looked for.
    places: Vec<PathBuf>,
    /// Whether a problem, its cases or its rules changed.
    pub problems: bool,
}

impl Saved {
    /// The saved files, with each neighbour replaced by what imports it: the `current` files, if they do.
    pub fn solutions_to_judge(&self, context: &Context, current: &[PathBuf], forced: Option<&str>) -> Vec<PathBuf> {
        let mut files = self.solutions.clone();
        if self.sources.iter().all(|source| current.contains(source)) {
            return files;
        }
        let Ok(workspace) = context.workspace() else { return files };
        let mut importers = importers_among(current, &self.sources);
        if importers.is_empty() {
            importers.extend(self.sources.iter().flat_map(|source| workspace.solutions_importing(source)));
            importers.retain(|file| self.places.iter().any(|place| file.starts_with(place)));
        }
        if importers.is_empty() {
            return files;
        }
        files.extend(importers);
        let solutions = workspace.solutions_among(&files, forced);
        // With none, judging the files says what is wrong.
        if solutions.is_empty() { files } else { solutions }
    }
}

fn is_change(notice: &notify::Event) -> bool {
    match notice.kind {
        EventKind::Access(access) => access == AccessKind::Close(AccessMode::Write),
        EventKind::Modify(ModifyKind::Metadata(what)) => {
            what == MetadataKind::WriteTime && !notice.paths.iter().any(|path| path.is_dir())
        }
        _ => true,
    }
}

fn cannot_watch(what: &str, error: &notify::Error) -> anyhow::Error {
    machine_error(format!("cannot watch {what}: {error}; try `judge watch --poll`"))
}

impl Saves {
    pub fn watch(root: Option<PathBuf>, target: Option<PathBuf>, poll: bool, sender: Sender<Event>) -> Result<Self> {
        let relay = move |notice: notify::Result<notify::Event>| {
            if let Ok(notice) = notice
                && is_change(&notice)
            {
                for path in notice.paths {
                    _ = sender.send(Event::Changed(path));
                }
            }
        };
        // Polled times are whole seconds, so contents must tell two quick saves apart.
        let config = Config::default().with_poll_interval(POLL_INTERVAL).with_compare_contents(true);
        let watcher = if poll {
            PollWatcher::new(relay, config).map(|watcher| Box::new(watcher) as Box<dyn Watcher>)
        } else {
            RecommendedWatcher::new(relay, config).map(|watcher| Box::new(watcher) as Box<dyn Watcher>)
        };
        let mut saves = Self {
            watcher: watcher.map_err(|error| cannot_watch("for saves", &error))?,
            solutions: root.iter().map(|root| root.join("solutions")).chain(target).collect(),
            problems: root.map(|root| root.join("problems")),
            changed: BTreeSet::new(),
            settles_at: None,
        };
        saves.watch_places()?;
        Ok(saves)
    }

    /// Each place's parent is watched too, so that a place may be made or replaced later.
    fn watch_places(&mut self) -> Result<()> {
        let places = || self.solutions.iter().chain(&self.problems);
        let parents = places().filter_map(|place| Some((place.parent()?, RecursiveMode::NonRecursive)));
        let whole = places().map(|place| (place.as_path(), RecursiveMode::Recursive));
        for (folder, depth) in parents.chain(whole).filter(|(folder, _)| folder.is_dir()) {
            self.watcher.watch(folder, depth).map_err(|error| cannot_watch(&files::shown(folder), &error))?;
        }
        Ok(())
    }

    fn holds_solutions(&self, path: &Path) -> bool {
        self.solutions.iter().any(|place| lies_in(place, path))
    }

    fn holds_problems(&self, path: &Path) -> bool {
        self.problems.iter().any(|place| lies_in(place, path))
    }

    /// A target that is one file may import from subfolders, which are not watched otherwise.
    pub fn watch_neighbours(&mut self, neighbours: &[PathBuf]) -> Result<()> {
        for folder in neighbours.iter().filter_map(|neighbour| neighbour.parent()) {
            if !self.holds_solutions(folder) && !self.holds_problems(folder) {
                let watching = self.watcher.watch(folder, RecursiveMode::NonRecursive);
                watching.map_err(|error| cannot_watch(&files::shown(folder), &error))?;
            }
        }
        Ok(())
    }

    fn is_beside_target(&self, path: &Path) -> bool {
        let target_files = self.solutions.iter().filter(|place| place.is_file());
        target_files.filter_map(|file| file.parent()).any(|folder| lies_in(folder, path))
    }

    pub fn notice(&mut self, path: PathBuf) -> Result<()> {
        let is_place = self.solutions.iter().chain(&self.problems).any(|place| *place == path && path.is_dir());
        let is_source = is_source_code(&path) || FileKind::of(&path.to_string_lossy()).is_some();
        let is_watched = self.holds_solutions(&path) || self.holds_problems(&path) || self.is_beside_target(&path);
        if (is_source || path.is_dir()) && is_watched {
            self.changed.insert(path);
            self.settles_at = Some(Instant::now() + QUIET);
        }
        if is_place { self.watch_places() } else { Ok(()) }
    }

    pub fn take(&mut self) -> Saved {
        self.settles_at = None;
        let changed = std::mem::take(&mut self.changed);
        // A file that is written into a new folder may be there before the folder is watched.
        let inside = changed.iter().filter(|path| self.holds_solutions(path)).flat_map(|path| solution_files(path));
        let solutions: BTreeSet<PathBuf> = inside.collect();
        let problems = changed.iter().any(|path| self.holds_problems(path));
        let sources = changed.into_iter().filter(|path| is_source_code(path)).chain(solutions.clone());
        Saved {
            sources: Vec::from_iter(BTreeSet::from_iter(sources)),
            solutions: Vec::from_iter(solutions),
            places: self.solutions.clone(),
            problems,
        }
    }
}

/// Hidden files are editors' locks and backups.
fn lies_in(place: &Path, path: &Path) -> bool {
    path.strip_prefix(place).is_ok_and(|rest| !rest.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
}
