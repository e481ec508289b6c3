//! Decides what a file imports. As on LeetCode, an import that it lacks is added, and one that it does not use is
//! dropped.

use super::libraries::{self, GODS, GODS_2};
use super::packages::{Module, standard_packages};
use super::source::{Declaration, GoFile, Import, free_names};
use crate::language::Tools;
use crate::language::common::Toolchain;
use anyhow::Result;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

/// Any other standard package is found by the last part of its path too, unless a variable has that name.
const USUAL: &str = "bytes cmp container/heap container/list fmt maps math math/bits math/rand slices sort strconv \
    strings time unicode";
const NEWER_RANDOM_PATH: &str = "math/rand/v2";
/// What only that package has.
const NEWER_RANDOM: &str = "IntN Int32 Int32N Int64 Int64N Uint32N Uint64N UintN N NewPCG NewChaCha8";

/// A package that the compiler is given.
#[derive(Clone)]
pub struct Imported {
    pub name: String,
    pub path: String,
    /// None for a standard package.
    pub module: Option<Module>,
}

/// A package that a file seems to use, and that is not there.
#[derive(Clone)]
pub struct Absent {
    pub name: String,
    pub path: String,
    /// Set if it belongs to one of LeetCode's libraries, which is not installed.
    pub library: Option<&'static str>,
}

#[derive(Default)]
pub struct Imports {
    pub found: Vec<Imported>,
    pub absent: Vec<Absent>,
}

/// The packages that can be imported on this machine.
pub struct Available<'a> {
    tools: &'a Tools,
    go: &'a Toolchain,
    standard: BTreeSet<String>,
}

impl<'a> Available<'a> {
    pub fn find(tools: &'a Tools, go: &'a Toolchain) -> Result<Self> {
        Ok(Self { tools, go, standard: standard_packages(tools, go)? })
    }

    fn is_standard(&self, path: &str) -> bool {
        self.standard.contains(path)
    }

    /// Whether it is neither Go's nor LeetCode's, such as a package of the author's own repository.
    pub fn is_foreign(&self, import: &Import) -> bool {
        !self.is_standard(import.path) && libraries::library_of(import.path).is_none()
    }

    /// The imports for those of a file's declarations that are kept. `declared` has the package's own names.
    ///
    /// In `list.Next` the name may be a variable. It is then imported in vain, which `compile.rs` mends.
    pub fn imports_for<'f>(&self, file: &GoFile<'f>, kept: &[&Declaration<'f>], declared: &HashSet<&str>) -> Imports {
        let mut imports = Imports::default();
        for import in file.imports.iter().filter(|import| import.name == ".") {
            self.add(&mut imports, import.name, import.path);
        }
        let written: HashMap<&str, &str> = file.imports.iter().map(|import| (import.name, import.path)).collect();
        for (name, uses) in qualifiers(file, kept).into_iter().filter(|(name, _)| !declared.contains(name)) {
            let path = match written.get(name) {
                Some(path) => Some(self.todays_path(path).into()),
                None => self.path_for(name, &uses),
            };
            if let Some(path) = path {
                self.add(&mut imports, name, &path);
            }
        }
        imports
    }

    /// Some experimental packages have moved into the standard library.
    fn todays_path<'p>(&self, path: &'p str) -> &'p str {
        path.strip_prefix("golang.org/x/exp/").filter(|path| self.is_standard(path)).unwrap_or(path)
    }

    /// The package that a name means where it is not imported.
    fn path_for(&self, name: &str, uses: &Uses) -> Option<String> {
        let members = &uses.members;
        let is_newer_random = |member: &&str| NEWER_RANDOM.split(' ').any(|newer| newer == *member);
        if name == "rand" && members.iter().any(is_newer_random) && self.is_standard(NEWER_RANDOM_PATH) {
            return Some(NEWER_RANDOM_PATH.into());
        }
        if let Some(path) = USUAL.split(' ').find(|path| Import::unnamed(path).name == name) {
            return Some(path.into());
        }
        // Any other package takes seconds to build, and `user` or `path` is likelier to be the variable that it seems.
        if !uses.is_ever_free {
            return None;
        }
        if let Some(path) = self.standard.iter().find(|path| path.rsplit('/').next() == Some(name)) {
            return Some(path.into());
        }

        let package = libraries::PACKAGES.split(' ').find(|path| Import::unnamed(path).name == name)?;
        // Many people have a `utils` of their own.
        if name == "utils" && !members.iter().any(|member| member.ends_with("Comparator")) {
            return None;
        }
        Some(format!("{}/{package}", if uses.has_type_arguments { GODS_2 } else { GODS }))
    }

    fn add(&self, imports: &mut Imports, name: &str, path: &str) {
        let library = libraries::library_of(path);
        let module = library.and_then(|library| libraries::find(self.tools, self.go, library));
        let (name, path) = (name.to_owned(), path.to_owned());
        match module {
            Some(module) if libraries::has_package(&module, &path) => {
                imports.found.push(Imported { name, path, module: Some(module) });
            }
            Some(_) => imports.absent.push(Absent { name, path, library: None }),
            None if self.is_standard(&path) => imports.found.push(Imported { name, path, module: None }),
            None => imports.absent.push(Absent { name, path, library }),
        }
    }
}

/// How a file uses a name that may be a package's.
#[derive(Default)]
struct Uses<'a> {
    /// The `Ints` of each `sort.Ints`.
    members: Vec<&'a str>,
    has_type_arguments: bool,
    /// Whether some declaration has no variable of that name.
    is_ever_free: bool,
}

fn qualifiers<'a>(file: &GoFile<'a>, kept: &[&Declaration<'a>]) -> BTreeMap<&'a str, Uses<'a>> {
    let tokens = &file.tokens;
    let mut qualifiers: BTreeMap<&str, Uses> = BTreeMap::new();
    for declaration in kept {
        let free = free_names(tokens, declaration);
        for index in declaration.tokens.clone() {
            let (name, member) = (tokens.at(index), tokens.at(index + 2));
            if member.starts_with(char::is_uppercase) && tokens.is_qualifier(index) {
                let uses = qualifiers.entry(name).or_default();
                uses.members.push(member);
                uses.has_type_arguments |= tokens.at(index + 3) == "[";
                uses.is_ever_free |= free.contains(name);
            }
        }
    }
    qualifiers
}
