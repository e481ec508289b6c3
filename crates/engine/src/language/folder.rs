//! A solution's own folder, from which its neighbours are read.
//!
//! This happens outside the sandbox, so it is here that everything else stays closed. Only source files of the
//! solution's language are read, no name leads out of the folder, and no link is followed.

use super::Language;
use judge_model::problem::{Neighbour, Source};
use judge_model::support::files;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const MOST_NEIGHBOURS: usize = 100;
const MOST_MB_IN_ALL: usize = 4;

/// Files go by their names from this folder, as in `node.py` or `lib/heap.py`. Each is read once.
pub struct Folder {
    /// It has no link in it.
    root: PathBuf,
    language: &'static dyn Language,
    /// The real paths of files and folders that are somebody else's.
    closed: Vec<PathBuf>,
    files: RefCell<HashMap<String, File>>,
    /// For each subfolder, the files that declare each word.
    declarations: RefCell<HashMap<String, HashMap<String, Vec<String>>>>,
}

#[derive(Clone)]
enum File {
    Text(Rc<str>),
    Absent,
    /// It is there, and may not be used for the reason in this clause.
    Refused(String),
}

impl Folder {
    pub fn new(root: PathBuf, language: &'static dyn Language, closed: Vec<PathBuf>) -> Self {
        Self { root, language, closed, files: RefCell::default(), declarations: RefCell::default() }
    }

    /// The name of what `file` means by a relative path, such as `../node.h`. None if that leaves the folder.
    pub fn resolve(file: &str, relative: &str) -> Option<String> {
        if relative.starts_with('/') {
            return None;
        }
        let mut parts: Vec<&str> = file.split('/').collect();
        parts.pop();
        for part in relative.split('/') {
            match part {
                "" | "." => {}
                ".." => _ = parts.pop()?,
                _ => parts.push(part),
            }
        }
        Some(parts.join("/"))
    }

    /// What the folder itself is called, for an import that is written from the root of a repository.
    pub fn own_name(&self) -> &str {
        self.root.file_name().and_then(|name| name.to_str()).unwrap_or_default()
    }

    /// None if there is no such file, or if it may not be a neighbour.
    pub fn text(&self, name: &str) -> Option<Rc<str>> {
        match self.file(name) {
            File::Text(text) => Some(text),
            File::Absent | File::Refused(_) => None,
        }
    }

    /// The sorted names of the language's files that lie directly in `subfolder`, which is empty for the folder itself.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let Ok(entries) = self.root.join(subfolder).read_dir() else { return Vec::new() };
        let prefix = if subfolder.is_empty() { String::new() } else { format!("{subfolder}/") };
        let mut names = Vec::new();
        for entry in entries.flatten() {
            let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
            if self.may_be_neighbour(&name) {
                names.push(name);
            }
        }
        names.sort();
        names
    }

    /// The files directly in `subfolder` that declare `word`, for a language whose files see each other with no import.
    ///
    /// `declared` gives the words that a text declares. Its answers are kept, since a folder may hold thousands of
    /// solutions, so a language must always pass the same function.
    pub fn declaring(&self, subfolder: &str, word: &str, declared: fn(&str) -> Vec<String>) -> Vec<String> {
        let mut declarations = self.declarations.borrow_mut();
        let by_word = declarations.entry(subfolder.into()).or_insert_with(|| {
            let mut by_word: HashMap<String, Vec<String>> = HashMap::new();
            for name in self.list(subfolder) {
                let Some(text) = self.text(&name) else { continue };
                for word in HashSet::<String>::from_iter(declared(&text)) {
                    by_word.entry(word).or_default().push(name.clone());
                }
            }
            by_word
        });
        by_word.get(word).cloned().unwrap_or_default()
    }

    /// Gives a solution in this folder its neighbours. Returns a sentence on each one that it cannot have.
    pub fn add_neighbours(&self, source: &mut Source) -> Vec<String> {
        let own_name = files::file_name(&source.path).to_owned();
        let mut wanted = self.language.neighbours(&own_name, &source.text, self);
        let mut seen = HashSet::from([own_name]);
        let mut refusals = Vec::new();
        let mut bytes = 0;
        while let Some(name) = wanted.pop() {
            if !seen.insert(name.clone()) {
                continue;
            }
            let path = source.path_beside(&name);
            match self.file(&name) {
                File::Absent => {}
                File::Refused(reason) => refusals.push(format!("{path} is not imported: {reason}.")),
                File::Text(text) => {
                    bytes += text.len();
                    if source.neighbours.len() == MOST_NEIGHBOURS || bytes > MOST_MB_IN_ALL << 20 {
                        let limit = format!("{MOST_NEIGHBOURS} neighbours, of {MOST_MB_IN_ALL} MB in all");
                        refusals.push(format!("{path} is not imported: a solution may have only {limit}."));
                        break;
                    }
                    wanted.extend(self.language.neighbours(&name, &text, self));
                    source.neighbours.push(Neighbour { name, text: text.to_string() });
                }
            }
        }
        source.neighbours.sort_by(|left, right| left.name.cmp(&right.name));
        refusals
    }

    fn file(&self, name: &str) -> File {
        self.files.borrow_mut().entry(name.into()).or_insert_with(|| self.read(name)).clone()
    }

    fn read(&self, name: &str) -> File {
        let path = self.root.join(name);
        if !self.may_be_neighbour(name) || path.symlink_metadata().is_err() {
            return File::Absent;
        }
        if path.ancestors().take_while(|part| *part != self.root).any(Path::is_symlink) {
            return File::Refused("links are not followed; put the file itself there".into());
        }
        // macOS would open `Queue.py` for `import queue`.
        if path.canonicalize().is_ok_and(|real| real.file_name() != path.file_name()) {
            return File::Absent;
        }
        if self.is_closed(&path) {
            return File::Refused("it belongs to a problem, or to another submission".into());
        }
        match Source::read(&path) {
            Ok(source) => File::Text(source.text.into()),
            Err(error) => File::Refused(format!("{error:#}")),
        }
    }

    /// The rule against hidden names also keeps out `..`.
    fn may_be_neighbour(&self, name: &str) -> bool {
        let is_inside = name.split('/').all(|part| !part.is_empty() && !part.starts_with('.'));
        let Some((_, extension)) = name.rsplit_once('.') else { return false };
        is_inside && self.language.takes_as_neighbour(extension)
    }

    fn is_closed(&self, path: &Path) -> bool {
        let is_rules_file = path.ancestors().any(|folder| folder.ends_with("problems/rules"));
        // A file system that ignores case has several spellings for one path.
        let real_path = path.canonicalize().unwrap_or_else(|_| path.into());
        is_rules_file || self.closed.iter().any(|closed| real_path.starts_with(closed))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relative_path_stays_within_the_folder() {
        assert_eq!(Folder::resolve("mine.cpp", "./lib//heap.h").as_deref(), Some("lib/heap.h"));
        assert_eq!(Folder::resolve("lib/heap.h", "../node.h").as_deref(), Some("node.h"));
        assert_eq!(Folder::resolve("lib/heap.h", "../../node.h"), None);
        assert_eq!(Folder::resolve("mine.cpp", "/usr/include/math.h"), None);
    }
}
