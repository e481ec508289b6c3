//! The text of a solution or a rules file, with the neighbours that it imports.

use crate::support::files;
use anyhow::Result;
use std::borrow::Cow;
use std::path::Path;

/// A solution or a rules file.
#[derive(Clone, Debug)]
pub struct Source {
    /// As the user knows it.
    pub path: String,
    pub text: String,
    /// The files of its own folder that a solution needs, directly or through one another. They are sorted by name.
    pub neighbours: Vec<Neighbour>,
}

#[derive(Clone, Debug)]
pub struct Neighbour {
    /// From the solution's folder, as in `node.py` or `lib/heap.py`. It never leads out of that folder.
    pub name: String,
    pub text: String,
}

impl Neighbour {
    /// The folder of a build in which the copies of neighbours lie.
    pub const FOLDER: &str = "neighbours";

    /// Where its copy lies in a build, and so what a compiler's or a worker's messages call it.
    pub fn alias(&self) -> String {
        format!("{}/{}", Self::FOLDER, self.name)
    }
}

impl Source {
    pub const LARGEST_MB: u64 = 1;

    pub fn new(path: String, text: String) -> Self {
        Self { path, text, neighbours: Vec::new() }
    }

    /// Reads this file alone.
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = files::read_bytes(path, Self::LARGEST_MB)?;
        Ok(Self::from_bytes(files::shown(path), &bytes))
    }

    /// A comment in an old encoding should not stop a solution, so stray bytes are replaced.
    pub(super) fn from_bytes(path: String, bytes: &[u8]) -> Self {
        let (text, _, _) = encoding_rs::UTF_8.decode(bytes);
        Self::new(path, files::with_line_feeds(text.into_owned()))
    }

    pub fn without_neighbours(&self) -> Self {
        Self::new(self.path.clone(), self.text.clone())
    }

    /// The path of the file `name` in this one's folder, as the user knows it.
    pub fn path_beside(&self, name: &str) -> String {
        let folder = self.path.strip_suffix(files::file_name(&self.path)).unwrap_or_default();
        format!("{folder}{name}")
    }

    pub fn neighbour_paths(&self) -> Vec<String> {
        self.neighbours.iter().map(|neighbour| self.path_beside(&neighbour.name)).collect()
    }

    /// The text of all its files in one, which changes whenever any of them does.
    pub fn whole_text(&self) -> Cow<'_, str> {
        let mut whole = Cow::from(&self.text);
        for Neighbour { name, text } in &self.neighbours {
            whole.to_mut().push_str(&format!("\n\0{name}\0\n{text}"));
        }
        whole
    }

    /// Puts the user's paths in a message, in place of `alias:` for this file and of each neighbour's alias.
    pub fn name_files_in(&self, message: &str, alias: &str) -> String {
        self.renamed(message, (format!("{alias}:"), format!("{}:", self.path)))
    }

    /// The same for a compiler's message, in which `alias` may stand with no line after it.
    pub fn name_files_anywhere_in(&self, message: &str, alias: &str) -> String {
        self.renamed(message, (alias.into(), self.path.clone()))
    }

    fn renamed(&self, message: &str, own_renaming: (String, String)) -> String {
        let mut renamings = vec![own_renaming];
        for neighbour in &self.neighbours {
            renamings.push((neighbour.alias(), self.path_beside(&neighbour.name)));
        }
        // It is one pass, because a path may hold an alias.
        let mut named = String::new();
        let mut rest = message;
        while let Some(letter) = rest.chars().next() {
            if let Some((alias, path)) = renamings.iter().find(|(alias, _)| rest.starts_with(alias)) {
                named.push_str(path);
                rest = &rest[alias.len()..];
            } else {
                named.push(letter);
                rest = &rest[letter.len_utf8()..];
            }
        }
        named
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_file_gets_its_own_path_even_if_one_is_named_as_the_alias() {
        let mut source = Source::new("my work/mine.py".into(), String::new());
        source.neighbours.push(Neighbour { name: "lib/solution.py".into(), text: String::new() });
        let named = source.name_files_in("neighbours/lib/solution.py:3: é, from solution.py:7", "solution.py");
        assert_eq!(named, "my work/lib/solution.py:3: é, from my work/mine.py:7");
    }
}
