//! A file's includes: which neighbours they mean, and how they are fitted to the build without moving any line.

use super::stand_ins::without_stand_ins;
use super::{ALIAS, SYNTAX};
use crate::language::Folder;
use crate::language::common::tokens;
use judge_model::driver::plan::CallPlan;
use judge_model::problem::{Neighbour, Source};
use judge_model::support::files::file_name;
use std::collections::HashSet;

pub const SOURCE_EXTENSIONS: [&str; 3] = ["cpp", "cc", "cxx"];
pub const HEADER_EXTENSIONS: [&str; 7] = ["h", "hpp", "hh", "hxx", "inl", "ipp", "tpp"];

/// A solution and its neighbours, as the compiler is given them.
#[derive(Default)]
pub struct Files {
    /// The alias and the text of each.
    pub texts: Vec<(String, String)>,
    /// The aliases of the neighbours that nothing includes. Each implements a header, and is compiled by itself.
    pub implementations: Vec<String>,
    /// The names of the includes that were removed.
    pub left_out: Vec<String>,
    /// The aliases that some file includes.
    included: HashSet<String>,
}

struct Include<'a> {
    name: &'a str,
    /// In quotes, and not in angle brackets.
    is_quoted: bool,
}

impl Include<'_> {
    fn is_local(&self) -> bool {
        self.is_quoted && !self.name.starts_with('/')
    }

    /// What it may mean in the file `includer`: a file beside that one, or else beside the solution.
    fn places(&self, includer: &str) -> impl Iterator<Item = String> {
        [Folder::resolve(includer, self.name), Folder::resolve("", self.name)].into_iter().flatten()
    }
}

/// The files that the file `name` includes, and those that implement them.
pub fn needed_files(name: &str, text: &str, folder: &Folder) -> Vec<String> {
    let mut needed = Vec::new();
    for include in text.lines().filter_map(removable_include).filter(Include::is_local) {
        match include.places(name).find(|place| folder.text(place).is_some()) {
            Some(header) => {
                needed.extend(implementation_of(&header, folder));
                needed.push(header);
            }
            // If it is there and is refused, the user must be told why.
            None => needed.extend(include.places(name)),
        }
    }
    needed
}

/// `heap.cpp` for `heap.h`, or `src/heap.cpp` for `include/heap.h`. Another solution is never that.
fn implementation_of(header: &str, folder: &Folder) -> Option<String> {
    let (stem, _) = header.rsplit_once('.')?;
    for stem in [stem, &stem.replacen("include/", "src/", 1)] {
        for extension in SOURCE_EXTENSIONS {
            let name = format!("{stem}.{extension}");
            if folder.text(&name).is_some_and(|text| !tokens(&text, &SYNTAX).contains(&"Solution")) {
                return Some(name);
            }
        }
    }
    None
}

impl Files {
    pub fn of(source: &Source, plan: &CallPlan) -> Self {
        let mut files = Self::default();
        files.add(ALIAS.into(), file_name(&source.path), &without_stand_ins(&source.text, plan), &source.neighbours);
        for neighbour in &source.neighbours {
            files.add(
                neighbour.alias(),
                &neighbour.name,
                &without_stand_ins(&neighbour.text, plan),
                &source.neighbours,
            );
        }
        let aliases = source.neighbours.iter().map(Neighbour::alias);
        files.implementations = aliases.filter(|alias| !files.included.contains(alias)).collect();
        files
    }

    /// Points each local include at its neighbour, or removes it. The precompiled header has the standard ones.
    fn add(&mut self, alias: String, name: &str, text: &str, neighbours: &[Neighbour]) {
        let mut fitted = String::new();
        for line in text.split('\n') {
            match removable_include(line) {
                // Only GCC's library has this one.
                Some(include) if include.name == "bits/stdc++.h" => {}
                Some(include) if include.is_local() => {
                    let named = |place: String| neighbours.iter().find(|neighbour| neighbour.name == place);
                    if let Some(neighbour) = include.places(name).find_map(named) {
                        fitted += &format!("#include \"{}\"", neighbour.alias());
                        self.included.insert(neighbour.alias());
                    } else {
                        self.left_out.push(include.name.into());
                    }
                }
                _ => fitted += line,
            }
            fitted += "\n";
        }
        self.texts.push((alias, fitted));
    }
}

fn removable_include(line: &str) -> Option<Include<'_>> {
    let directive = line.trim_start().strip_prefix('#')?.trim_start();
    let operand = directive.strip_prefix("include")?.trim_start();
    let (name, after) = operand.strip_prefix(['"', '<'])?.split_once(['"', '>'])?;
    // Without this line, the rest of the comment would be code.
    let opens_comment = after.contains("/*") && !after.contains("*/");
    if opens_comment {
        return None;
    }
    Some(Include { name, is_quoted: operand.starts_with('"') })
}
