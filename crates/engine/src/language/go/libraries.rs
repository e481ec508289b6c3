//! GoDS, the library of containers that LeetCode offers in two versions.

use super::packages::Module;
use super::toolchain::module_cache;
use crate::language::Tools;
use crate::language::common::{Toolchain, install_libraries};
use anyhow::Result;
use std::process::Command;

pub const GODS: &str = "github.com/emirpasic/gods";
/// The one with type parameters.
pub const GODS_2: &str = "github.com/emirpasic/gods/v2";

/// Each with the version that LeetCode has. The longer path is first, so that it is matched first.
const MODULES: [(&str, &str); 2] = [(GODS_2, "v2.0.0-alpha"), (GODS, "v1.18.1")];

/// The packages of either version, which LeetCode imports for a solution.
pub const PACKAGES: &str = "lists/arraylist lists/doublylinkedlist lists/singlylinkedlist maps/hashbidimap \
    maps/hashmap maps/linkedhashmap maps/treebidimap maps/treemap queues/arrayqueue queues/circularbuffer \
    queues/linkedlistqueue queues/priorityqueue sets/hashset sets/linkedhashset sets/treeset stacks/arraystack \
    stacks/linkedliststack trees/avltree trees/binaryheap trees/btree trees/redblacktree utils";

/// The packages that a solution must import itself.
const INTERFACES: &str = "containers lists maps queues sets stacks trees";

/// The library that an import path belongs to, if any.
pub fn library_of(path: &str) -> Option<&'static str> {
    let is_in = |module: &str| path.strip_prefix(module).is_some_and(|rest| rest.starts_with('/'));
    MODULES.into_iter().map(|(module, _)| module).find(|module| is_in(module))
}

/// The judge's own copy, or failing that the user's.
pub fn find(tools: &Tools, go: &Toolchain, library: &str) -> Option<Module> {
    let (path, version) = MODULES.into_iter().find(|(module, _)| *module == library)?;
    let caches = [tools.cache.libraries("go"), module_cache(go)];
    let folder = caches.iter().map(|cache| cache.join(format!("{path}@{version}"))).find(|folder| folder.is_dir())?;
    Some(Module { path, folder })
}

/// Whether an installed library has a package of this import path. A solution may write anything there.
pub fn has_package(module: &Module, path: &str) -> bool {
    let Some(inside) = path.strip_prefix(&format!("{}/", module.path)) else { return false };
    let is_known = PACKAGES.split(' ').chain(INTERFACES.split(' ')).any(|package| package == inside);
    is_known && module.folder.join(inside).is_dir()
}

pub fn missing(tools: &Tools, go: &Toolchain) -> Vec<&'static str> {
    [GODS, GODS_2].into_iter().filter(|library| find(tools, go, library).is_none()).collect()
}

/// The user's settings choose the proxy, as for any module.
pub fn install(tools: &Tools, go: &Toolchain) -> Result<()> {
    install_libraries(tools, "go", "go mod download", |folder| {
        let mut command = Command::new(go.program());
        command.args(["mod", "download", "-modcacherw"]);
        command.args(MODULES.map(|(path, version)| format!("{path}@{version}")));
        command.env("GOMODCACHE", folder).env("GO111MODULE", "on").env("GOWORK", "off").env("GOTOOLCHAIN", "local");
        command
    })
}
