//! The packages that LeetCode gives a solution: where they are looked for, and how they are installed.

use super::JavaScript;
use crate::language::common::{self, Toolchain};
use crate::language::{Language, Tools};
use anyhow::Result;
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

/// Each with the version that is installed. Of all packages, a solution can read only these.
const PACKAGES: [(&str, &str); 11] = [
    ("lodash", "4"),
    ("@datastructures-js/binary-search-tree", "5"),
    ("@datastructures-js/deque", "1"),
    ("@datastructures-js/graph", "5"),
    ("@datastructures-js/heap", "4"),
    ("@datastructures-js/linked-list", "6"),
    ("@datastructures-js/priority-queue", "6"),
    ("@datastructures-js/queue", "4"),
    ("@datastructures-js/set", "4"),
    ("@datastructures-js/stack", "3"),
    ("@datastructures-js/trie", "4"),
];

/// The folder follows.
const NPM_ARGUMENTS: &str = "install --loglevel error --no-audit --no-fund --ignore-scripts --global=false --prefix";

/// Debian keeps parts of Node itself here, as well as packages.
pub const DEBIAN_MODULES: &str = "/usr/share/nodejs";
/// Where `npm install --global` installs, from its prefix.
const GLOBAL_MODULES: &str = "lib/node_modules";

pub struct Packages {
    /// In the order in which they are searched.
    folders: Vec<PathBuf>,
}

impl Packages {
    /// The user's own choice, the judge's, and then global installations. Never a project's `node_modules`.
    pub fn find(tools: &Tools, node: &Toolchain) -> Self {
        let node_path = env::var_os("NODE_PATH").unwrap_or_default();
        let mut folders: Vec<PathBuf> = env::split_paths(&node_path).collect();
        folders.push(tools.cache.libraries(JavaScript.name()).join("node_modules"));
        folders.extend(node.folders(&[GLOBAL_MODULES]));
        for variable in ["NPM_CONFIG_PREFIX", "npm_config_prefix"] {
            if let Some(prefix) = env::var_os(variable) {
                folders.push(Path::new(&prefix).join(GLOBAL_MODULES));
            }
        }
        if let Some(home) = env::home_dir() {
            folders.push(home.join(".npm-global").join(GLOBAL_MODULES));
        }
        folders.push(Path::new("/usr/local").join(GLOBAL_MODULES));
        folders.push(DEBIAN_MODULES.into());
        folders.retain(|folder| folder.is_absolute() && folder.is_dir());
        Self { folders }
    }

    /// For `NODE_PATH`.
    pub fn search_path(&self) -> String {
        let folders: Vec<_> = self.folders.iter().map(|folder| folder.to_string_lossy()).collect();
        folders.join(":")
    }

    pub fn readable(&self) -> Vec<PathBuf> {
        self.folders.iter().flat_map(|folder| ["lodash", "@datastructures-js"].map(|name| folder.join(name))).collect()
    }

    /// A file of any package, such as `typescript/bin/tsc`.
    pub fn file(&self, path: &str) -> Option<PathBuf> {
        self.folders.iter().map(|folder| folder.join(path)).find(|file| file.is_file())
    }

    pub fn missing(&self) -> Vec<&'static str> {
        let is_missing = |name: &&str| !self.folders.iter().any(|folder| folder.join(name).exists());
        PACKAGES.into_iter().map(|(name, _)| name).filter(is_missing).collect()
    }
}

pub fn install(tools: &Tools) -> Result<()> {
    common::install_libraries(tools, JavaScript.name(), "npm", |folder| {
        let mut npm = Command::new("npm");
        npm.args(NPM_ARGUMENTS.split(' '))
            .arg(folder)
            .args(PACKAGES.map(|(name, version)| format!("{name}@{version}")));
        npm
    })
}
