//! Finds Node, and says how to start it.

use super::packages::{DEBIAN_MODULES, Packages};
use crate::language::Tools;
use crate::language::common::{Installation, Toolchain, ToolchainSpec, version_manager_settings};
use crate::process::{Ending, Program, largest_stack};

/// What the driver calls the solution's file.
pub const ALIAS: &str = "solution.js";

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

const MAIN_STACK: u64 = 256 << 20;
/// Just under the 64 MB that macOS allows. A machine that allows less is to blame for an overflow.
const LEAST_MAIN_STACK: u64 = 60 << 20;
/// What Node's own code may use beyond V8's limit.
const STACK_MARGIN: u64 = 4 << 20;

const OUT_OF_MEMORY_SIGNS: [&str; 3] =
    ["JavaScript heap out of memory", "Fatal JavaScript", "Array buffer allocation failed"];

pub fn program(tools: &Tools, node: &Toolchain) -> Program {
    let packages = Packages::find(tools, node);
    let mut readable = packages.readable();
    readable.extend(node.folders(&["lib"]));
    readable.push(DEBIAN_MODULES.into());

    Program {
        arguments: FLAGS.iter().map(Into::into).collect(),
        memory_flags,
        environment: vec![("NODE_PATH".into(), packages.search_path())],
        readable,
        time_factor: 1.5,
        reports_memory: false,
        missing_libraries: packages.missing(),
        extra_memory: 80 << 20,
        main_stack: Some(main_stack()),
        ..Program::new(node.program().into(), ALIAS, cause_of_death)
    }
}

fn main_stack() -> u64 {
    largest_stack().clamp(LEAST_MAIN_STACK, MAIN_STACK)
}

/// V8 collects garbage only as it nears its own limit, so that limit must be the problem's.
fn memory_flags(memory_bytes: u64) -> Vec<String> {
    let heap_mb = (memory_bytes >> 20).max(16);
    let stack_kb = (memory_bytes / 4).min(MAIN_STACK / 2).min(main_stack() - STACK_MARGIN) >> 10;
    vec![format!("--max-old-space-size={heap_mb}"), format!("--stack-size={stack_kb}")]
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    let is_out_of_memory = OUT_OF_MEMORY_SIGNS.iter().any(|sign| prints.contains(sign));
    if is_out_of_memory { Some(Ending::OverMemory(String::new())) } else { None }
}
