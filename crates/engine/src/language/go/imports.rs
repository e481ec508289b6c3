//! Decides what a file imports. As on LeetCode, an import that it lacks is added, and one that it does not use is
//! dropped.

use super::libraries::{self, GODS, GODS_2};
use super::packages::{Module, standard_packages};
use super::source::{Declaration, GoFile, Import};
use crate::language::Tools;
use crate::language::common::Toolchain;
use anyhow::Result;
use std::collections::BTreeMap;

/// Any other standard package is found by the last part of its path. For these, that is not enough.
const PREFERRED: [&str; 4] = ["math/rand", "encoding/json", "text/scanner", "text/template"];
/// What only `math/rand/v2` has.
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
    standard: Vec<String>,
}

impl<'a> Available<'a> {
    pub fn find(tools: &'a Tools, go: &'a Toolchain) -> Result<Self> {
        Ok(Self { tools, go, standard: standard_packages(tools, go)? })
    }

    fn is_standard(&self, path: &str) -> bool {
        self.standard.iter().any(|standard| standard == path)
    }

    /// Whether it is neither Go's nor LeetCode's, such as a package of the author's own repository.
    pub fn is_foreign(&self, import: &Import) -> bool {
        !self.is_standard(import.path) && libraries::library_of(import.path).is_none()
    }

    /// The imports for those of a file's declarations that are kept. `is_declared` tells the package's own names.
    ///
    /// In `list.Next` the name may be a variable. It is then imported in vain, which `compile.rs` mends.
    pub fn imports_for(&self, file: &GoFile, kept: &[&Declaration], is_declared: &dyn Fn(&str) -> bool) -> Imports {
        // For each name before a dot, the tokens where it is.
        let mut uses: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for index in kept.iter().flat_map(|declaration| declaration.tokens.clone()) {
            let name = file.tokens.at(index);
            let selects_exported = file.tokens.at(index + 2).starts_with(char::is_uppercase);
            if selects_exported && file.tokens.is_qualifier(index) {
                uses.entry(name).or_default().push(index);
            }
        }

        let mut imports = Imports::default();
        for import in file.imports.iter().filter(|import| import.name == ".") {
            self.add(&mut imports, import.name, import.path);
        }
        for (name, places) in uses {
            if !is_declared(name)
                && let Some(path) = self.path_for(file, name, &places)
            {
                self.add(&mut imports, name, &path);
            }
        }
        imports
    }

    fn path_for(&self, file: &GoFile, name: &str, places: &[usize]) -> Option<String> {
        let members: Vec<&str> = places.iter().map(|index| file.tokens.at(index + 2)).collect();
        if let Some(import) = file.imports.iter().find(|import| import.name == name) {
            // These packages moved into the standard library.
            let standard = import.path.strip_prefix("golang.org/x/exp/").filter(|path| self.is_standard(path));
            return Some(standard.unwrap_or(import.path).into());
        }
        if name == "rand" && members.iter().any(|member| NEWER_RANDOM.split(' ').any(|newer| newer == *member)) {
            return Some("math/rand/v2".into());
        }
        let mut standard = PREFERRED.into_iter().chain(self.standard.iter().map(String::as_str));
        if let Some(path) = standard.find(|path| Import::unnamed(path).name == name) {
            return Some(path.into());
        }

        let package = libraries::PACKAGES.split(' ').find(|path| Import::unnamed(path).name == name)?;
        // Many people have a `utils` of their own.
        if name == "utils" && !members.iter().any(|member| member.ends_with("Comparator")) {
            return None;
        }
        let has_type_arguments = places.iter().any(|index| file.tokens.at(index + 3) == "[");
        Some(format!("{}/{package}", if has_type_arguments { GODS_2 } else { GODS }))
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
