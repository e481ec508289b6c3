//! Finds Node and LeetCode's packages, and says how to start it.

use crate::language::common::{Installation, Toolchain, ToolchainSpec, version_manager_settings};
use crate::process::{Ending, Program};
use std::env;
use std::path::{Path, PathBuf};

pub const NODE: ToolchainSpec = ToolchainSpec {
    programs: &["node", "nodejs"],
    short_name: None,
    install_advice: "install Node.js 18 or later (`apt install nodejs`, or from https://nodejs.org)",
    queries: &[&["-e", PRINT_PATH_AND_VERSION]],
    parse: Installation::from_lines,
    settings: version_manager_settings,
};

const PRINT_PATH_AND_VERSION: &str =
    "if (parseInt(process.versions.node) < 18) { console.error('it is Node.js ' + process.version); process.exit(1) }
    console.log(process.execPath + '\\nNode.js ' + process.versions.node)";

/// Collecting on the solution's own thread keeps processor time close to what the clock shows.
const FLAGS: [&str; 4] =
    ["--openssl-config=/dev/null", "--max-semi-space-size=8", "--single-threaded-gc", "--v8-pool-size=1"];

/// Of the installed packages, a solution can read only LeetCode's.
const PACKAGES: [&str; 2] = ["lodash", "@datastructures-js"];
/// Debian keeps parts of Node itself here, as well as packages.
const DEBIAN_MODULES: &str = "/usr/share/nodejs";
/// Where npm installs, from its prefix.
const GLOBAL_MODULES: &str = "lib/node_modules";

const MAIN_STACK: u64 = 256 << 20;

const OUT_OF_MEMORY_SIGNS: [&str; 3] =
    ["JavaScript heap out of memory", "Fatal JavaScript", "Array buffer allocation failed"];

pub fn program(node: &Toolchain) -> Program {
    let mut search_path = Vec::new();
    let mut readable = Vec::new();
    for folder in package_folders(node) {
        search_path.push(folder.to_string_lossy().into_owned());
        readable.extend(PACKAGES.map(|package| folder.join(package)));
    }
    readable.extend(node.folders(&["lib"]));
    readable.push(DEBIAN_MODULES.into());

    Program {
        arguments: FLAGS.iter().map(Into::into).collect(),
        memory_flags,
        environment: vec![("NODE_PATH".into(), search_path.join(":"))],
        readable,
        time_factor: 1.5,
        extra_memory: 80 << 20,
        main_stack: Some(MAIN_STACK),
        ..Program::new(node.program().into(), "solution.js", cause_of_death)
    }
}

/// Where `npm install --global` and system packages put libraries. Never a project's `node_modules`.
fn package_folders(node: &Toolchain) -> Vec<PathBuf> {
    let node_path = env::var_os("NODE_PATH").unwrap_or_default();
    let mut folders: Vec<PathBuf> = env::split_paths(&node_path).collect();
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
    folders.retain(|folder| folder.is_absolute());
    folders
}

/// V8 collects garbage only as it nears its own limit, so that limit must be the problem's.
fn memory_flags(memory_bytes: u64) -> Vec<String> {
    let heap_mb = (memory_bytes >> 20).max(16);
    let stack_kb = (memory_bytes / 4).min(MAIN_STACK / 2) >> 10;
    vec![format!("--max-old-space-size={heap_mb}"), format!("--stack-size={stack_kb}")]
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    let is_out_of_memory = OUT_OF_MEMORY_SIGNS.iter().any(|sign| prints.contains(sign));
    if is_out_of_memory { Some(Ending::OverMemory(String::new())) } else { None }
}
