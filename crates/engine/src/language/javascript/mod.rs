//! JavaScript: Node runs `driver/`, which gives a solution LeetCode's surroundings.

mod starter;

use super::common::{
    Dialect, Installed, Script, Spelling, Syntax, functions_with_bodies, is_word, name_keys, named_after, tokens,
};
use super::{Built, Language, Mode, Tools};
use crate::concurrency::Once;
use crate::process::{Ending, Program};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::path::PathBuf;

pub struct JavaScript;

const INSTALL: &str = "install Node.js 18 or later (`apt install nodejs`, or from https://nodejs.org)";

const WHERE: &str =
    "if (parseInt(process.versions.node) < 18) { console.error('it is Node.js ' + process.version); process.exit(1) }
    console.log(process.execPath + '\\nNode.js ' + process.versions.node)";

const DRIVER: [(&str, &str); 4] = [
    ("serve.cjs", include_str!("driver/serve.cjs")),
    ("solution.cjs", include_str!("driver/solution.cjs")),
    ("surroundings.cjs", include_str!("driver/surroundings.cjs")),
    ("values.cjs", include_str!("driver/values.cjs")),
];

/// Of the installed packages, a solution can read only LeetCode's.
const PACKAGES: [&str; 2] = ["lodash", "@datastructures-js"];
/// Debian keeps parts of Node itself here, as well as packages.
const DEBIAN_MODULES: &str = "/usr/share/nodejs";
const MAIN_STACK: u64 = 256 << 20;

const DIALECT: Dialect = Dialect(
    "arguments await break case catch class const continue debugger default delete do else enum eval export extends
     false finally for function if import in instanceof let new null return static super switch this throw true try
     typeof var void while with yield",
);

fn defined(text: &str) -> Vec<&str> {
    let tokens = tokens(text, &Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("`", "`")] });
    let assigned = (0..tokens.len()).filter_map(|at| match tokens[at..] {
        [name, "=" | ":", "function" | "async" | "class" | "(", ..] | [name, "=", _, "=", ">", ..] => Some(name),
        _ => None,
    });
    let declared = [named_after(&tokens, &["function", "class"]), functions_with_bodies(&tokens)].concat();
    declared.into_iter().chain(assigned.filter(|name| is_word(name))).collect()
}

fn node(tools: &Tools) -> Result<&'static Installed> {
    static FOUND: Once<Installed> = Once::new();
    FOUND.get(|| Installed::find(tools, &["node", "nodejs"], INSTALL, &["-e", WHERE], |_, answer| answer))
}

/// Where `npm install --global` and system packages put libraries. Never a project's `node_modules`.
fn package_folders(node: &Installed) -> Vec<PathBuf> {
    let chosen = Vec::from_iter(std::env::split_paths(&std::env::var_os("NODE_PATH").unwrap_or_default()));
    let prefixes = ["NPM_CONFIG_PREFIX", "npm_config_prefix"].into_iter().filter_map(std::env::var_os);
    let prefixes = prefixes.map(PathBuf::from).chain(std::env::home_dir().map(|home| home.join(".npm-global")));
    let global = prefixes.chain(["/usr/local".into()]).map(|prefix| prefix.join("lib/node_modules"));
    let folders = chosen.into_iter().chain(node.folders(&["lib/node_modules"])).chain(global);
    folders.chain([DEBIAN_MODULES.into()]).filter(|folder| folder.is_absolute()).collect()
}

/// V8 collects garbage only as it nears its own limit, so that limit must be the problem's.
fn memory_flags(memory: u64) -> Vec<String> {
    let stack = (memory / 4).min(MAIN_STACK / 2);
    vec![format!("--max-old-space-size={}", (memory >> 20).max(16)), format!("--stack-size={}", stack >> 10)]
}

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "javascript"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "mjs", "cjs"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        name_keys(&defined(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self) -> &'static str {
        "var answer = function (n) { return n + 1; };\n"
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        if mode != Mode::Judged {
            return Ok(Built::Unsupported);
        }
        let interpreter = node(tools)?;
        let folders = package_folders(interpreter);
        let packages = folders.iter().flat_map(|folder| PACKAGES.map(|package| folder.join(package)));
        let search_path = Vec::from_iter(folders.iter().map(|folder| folder.to_string_lossy())).join(":");
        // Collecting on the solution's own thread keeps processor time close to what the clock shows.
        let flags =
            ["--openssl-config=/dev/null", "--max-semi-space-size=8", "--single-threaded-gc", "--v8-pool-size=1"];
        let program = Program {
            arguments: flags.map(Into::into).into(),
            memory_flags,
            environment: vec![("NODE_PATH".into(), search_path)],
            readable: packages.chain(interpreter.folders(&["lib"])).chain([DEBIAN_MODULES.into()]).collect(),
            time_factor: 1.5,
            extra_memory: 80 << 20,
            main_stack: Some(MAIN_STACK),
            ..Program::new(interpreter.program.clone(), "solution.js", cause_of_death)
        };
        let spelling = Spelling { dialect: &DIALECT, defined: defined(&source.text) };
        Script { interpreter, driver: &DRIVER, program, spelling, starter: self.starter(signature) }
            .build(tools, signature, source)
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(node(tools)?.description())
    }
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    let signs = ["JavaScript heap out of memory", "Fatal JavaScript", "Array buffer allocation failed"];
    signs.iter().any(|sign| prints.contains(sign)).then(|| Ending::OverMemory(String::new()))
}
