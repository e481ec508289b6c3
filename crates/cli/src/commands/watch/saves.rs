//! Turns the file system's notices into saves. It watches folders, because many editors save by renaming.

use super::events::Event;
use anyhow::Result;
use judge_engine::language::language_of;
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
    pub solutions: Vec<PathBuf>,
    /// Whether a problem, its cases or its rules changed.
    pub problems: bool,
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

    pub fn notice(&mut self, path: PathBuf) -> Result<()> {
        let is_place = self.solutions.iter().chain(&self.problems).any(|place| *place == path && path.is_dir());
        let is_source = language_of(&path).is_some() || FileKind::of(&path.to_string_lossy()).is_some();
        if (is_source || path.is_dir()) && (self.holds_solutions(&path) || self.holds_problems(&path)) {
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
        Saved { solutions: Vec::from_iter(solutions), problems: changed.iter().any(|path| self.holds_problems(path)) }
    }
}

/// Hidden files are editors' locks and backups.
fn lies_in(place: &Path, path: &Path) -> bool {
    path.strip_prefix(place).is_ok_and(|rest| !rest.iter().any(|name| name.as_encoded_bytes().starts_with(b".")))
}
