//! The Landlock rules: which files a child may open.

use crate::process::Access;
use anyhow::{Context, Result};
use landlock::{ABI, Access as _, AccessFs, Ruleset, RulesetAttr, RulesetCreatedAttr, Scope, path_beneath_rules};
use std::os::fd::OwnedFd;
use std::path::PathBuf;
use std::sync::LazyLock;

/// Not the whole of /usr, because workspaces are often put in /usr/src.
const SYSTEM: [&str; 14] = [
    "/bin",
    "/lib",
    "/lib64",
    "/usr/bin",
    "/usr/include",
    "/usr/lib",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/local/lib",
    "/nix/store",
    "/etc/ld.so.cache",
    "/dev/null",
    "/dev/random",
    "/dev/urandom",
];

/// The folders that every confined child may read, with links resolved.
pub fn system_folders() -> &'static [PathBuf] {
    static FOLDERS: LazyLock<Vec<PathBuf>> =
        LazyLock::new(|| SYSTEM.iter().filter_map(|folder| std::fs::canonicalize(folder).ok()).collect());
    &FOLDERS
}

pub fn ruleset(access: &Access) -> Result<OwnedFd> {
    // Rights that an older kernel lacks are left out; seccomp covers them for workers.
    let read = AccessFs::from_read(ABI::V6);
    let all = AccessFs::from_all(ABI::V6);
    // Linux before 5.19 lets no file move between folders. Refusing that everywhere lets any kernel test for it.
    let write = all & !AccessFs::Refer;
    let ruleset = Ruleset::default()
        .handle_access(all)?
        .scope(Scope::from_all(ABI::V6))?
        .create()?
        .add_rules(path_beneath_rules(SYSTEM, read))?
        .add_rules(path_beneath_rules(&access.readable, read))?
        .add_rules(path_beneath_rules(access.scratch, write))?
        .add_rules(path_beneath_rules(["/dev/null"], AccessFs::WriteFile))?;
    Option::from(ruleset).context("Landlock enforces nothing")
}
