//! What goes into a build, and so into its cache key.

use super::Toolchain;
use crate::cache::{Cache, Key};
use anyhow::Result;
use judge_model::problem::Source;
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::convert::Infallible;
use std::fs;
use std::path::{Path, PathBuf};

/// The judge's own binary is no input, so a rebuilt judge keeps its cache.
pub struct BuildInputs {
    toolchain: String,
    flags: Vec<String>,
    files: Vec<InputFile>,
    libraries: Vec<Key>,
}

struct InputFile {
    /// From the folder of the build.
    path: String,
    text: String,
}

impl BuildInputs {
    pub fn new(toolchain: &Toolchain) -> Self {
        Self { toolchain: toolchain.identity(), flags: Vec::new(), files: Vec::new(), libraries: Vec::new() }
    }

    /// This only records the flags. The caller passes them to its compiler.
    pub fn add_flags(&mut self, flags: &str) {
        self.flags.push(flags.into());
    }

    pub fn add_file(&mut self, path: &str, text: &str) {
        self.files.push(InputFile { path: path.into(), text: text.into() });
    }

    /// Each of a solution's neighbours, as it was written, under its alias.
    pub fn add_neighbours(&mut self, source: &Source) {
        for neighbour in &source.neighbours {
            self.add_file(&neighbour.alias(), &neighbour.text);
        }
    }

    /// Another build that this one is compiled against.
    pub fn add_library(&mut self, library: &Self) {
        self.libraries.push(library.key());
    }

    pub fn key(&self) -> Key {
        let mut parts: Vec<&[u8]> = vec![self.toolchain.as_bytes()];
        for flags in &self.flags {
            parts.extend(["flags".as_bytes(), flags.as_bytes()]);
        }
        for file in &self.files {
            parts.extend(["file".as_bytes(), file.path.as_bytes(), file.text.as_bytes()]);
        }
        for library in &self.libraries {
            parts.extend(["library".as_bytes(), library.as_bytes()]);
        }
        Key::of(&parts)
    }

    pub fn write_files(&self, cache: &Cache, folder: &Path) -> Result<()> {
        for file in &self.files {
            cache.write(&folder.join(&file.path), &file.text)?;
        }
        Ok(())
    }
}

/// A cache entry that holds no user's code, so that any failure to `fill` it is the machine's.
pub fn cached_folder(cache: &Cache, key: &Key, fill: &dyn Fn(&Path) -> Result<()>) -> Result<PathBuf> {
    let Ok(folder) = cache.entry::<Infallible>(key, |folder| {
        fill(folder)?;
        Ok(Ok(()))
    })?;
    Ok(folder)
}

pub fn write_json(cache: &Cache, path: &Path, value: &impl Serialize) -> Result<()> {
    let text = serde_json::to_string(value).map_err(|error| cache.failure(error.into()))?;
    cache.write(path, text)
}

pub fn read_json<T: DeserializeOwned>(cache: &Cache, path: &Path) -> Result<T> {
    let text = fs::read_to_string(path).map_err(|error| cache.failure(error))?;
    serde_json::from_str(&text).map_err(|error| cache.failure(error.into()))
}
