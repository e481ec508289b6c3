//! Finds `tsc`, and runs it with LeetCode's options. Version 7 is a native program, and earlier ones run on Node.

use crate::language::Tools;
use crate::language::common::{Installation, Toolchain, ToolchainSpec, version_manager_settings};
use crate::language::javascript::{DEBIAN_MODULES, NODE, Packages};
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use judge_model::support::machine_error;
use serde_json::json;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The file of options that `run` expects in its folder. Being named, it keeps `tsc` from looking for another.
pub const OPTIONS_FILE: &str = "tsconfig.json";

const INSTALL_ADVICE: &str = "install TypeScript 5 or later (`npm install --global typescript`)";

pub const TSC: ToolchainSpec = ToolchainSpec {
    programs: &["tsc"],
    short_name: None,
    install_advice: INSTALL_ADVICE,
    queries: &[&["--version"]],
    parse: installation,
    settings: version_manager_settings,
};

/// Processor time. A real solution needs about a second.
const COMPILE_SECONDS: u64 = 30;

/// A run is too short to repay the collection of garbage that Node would do in a small heap.
const NODE_FLAGS: [&str; 2] = ["--openssl-config=/dev/null", "--min-semi-space-size=32"];

pub struct Compiler {
    pub tsc: Toolchain,
    pub node: Toolchain,
}

impl Compiler {
    pub fn find(tools: &Tools) -> Result<Self> {
        let node = NODE.find(tools)?;
        let tsc = TSC.find_or(tools, || Packages::find(tools, &node).file("typescript/bin/tsc"))?;
        let compiler = Self { tsc, node };
        if compiler.version() < (5, 0) || compiler.library_folder().is_none() {
            return Err(machine_error(format!(
                "the judge cannot use {}; {INSTALL_ADVICE}",
                compiler.tsc.description()
            )));
        }
        Ok(compiler)
    }

    /// The major and the minor version.
    fn version(&self) -> (u32, u32) {
        let mut numbers = self.tsc.version().split([' ', '.']).filter_map(|part| part.parse().ok());
        (numbers.next().unwrap_or_default(), numbers.next().unwrap_or_default())
    }

    /// It holds the compiler, and the declarations of JavaScript's built-ins.
    fn library_folder(&self) -> Option<&Path> {
        self.tsc.program().parent().filter(|folder| folder.join("lib.es5.d.ts").is_file())
    }

    /// The text of `OPTIONS_FILE`, to compile `files`, which lie under `sources`, into `outputs`.
    pub fn options(&self, files: &[&str], sources: &str, outputs: &str) -> String {
        let (target, library) = if self.version() >= (5, 7) { ("es2024", "es2024") } else { ("es2022", "esnext") };
        let options = json!({
            // LeetCode's options. From version 6 on, `strict` is the default.
            "strict": false,
            "alwaysStrict": true,
            "strictBindCallApply": true,
            "strictFunctionTypes": true,
            "target": target,
            // Reading a browser's declarations and checking the library's would take most of the time.
            "lib": [library],
            "skipLibCheck": true,
            // A module's own names hide global ones, where a script's would collide with them.
            "moduleDetection": "force",
            "module": "commonjs",
            "esModuleInterop": true,
            // No import, reference or installed package adds a file to those that are listed.
            "noResolve": true,
            "types": [],
            "rootDir": sources,
            "outDir": outputs,
            "sourceMap": true,
            "pretty": false,
        });
        json!({"compilerOptions": options, "files": files}).to_string()
    }

    pub fn run(&self, tools: &Tools, folder: &Path) -> Result<Result<(), ToolFailure>> {
        let mut program = self.tsc.program();
        let mut arguments: Vec<OsString> = Vec::new();
        let mut readable: Vec<PathBuf> = self.library_folder().into_iter().map(Into::into).collect();
        if program.extension().is_some_and(|extension| extension == "js") {
            arguments.extend(NODE_FLAGS.map(Into::into));
            arguments.push(program.into());
            program = self.node.program();
            readable.extend([program.into(), DEBIAN_MODULES.into()]);
            readable.extend(self.node.folders(&["lib"]));
            // Node reads this to tell what kind of script it is given.
            readable.extend(self.library_folder().map(|folder| folder.with_file_name("package.json")));
        }
        arguments.extend(["--project".into(), OPTIONS_FILE.into()]);
        let tool = Tool {
            program,
            arguments,
            readable,
            libraries: &[],
            folder,
            seconds: COMPILE_SECONDS,
            reports_kill: |_| false,
        };
        tool.run(&tools.sandbox, &tools.cancel)
    }
}

/// What is on the PATH only starts the compiler, perhaps through a version manager.
fn installation(on_path: &Path, output: &str) -> Installation {
    let program = real_compiler(on_path).unwrap_or_else(|| on_path.into());
    Installation { program, version: output.replace("Version", "TypeScript"), details: Vec::new() }
}

/// No option prints the compiler's place, but it lies beside its declarations, which it lists even for a missing file.
fn real_compiler(on_path: &Path) -> Option<PathBuf> {
    let mut command = Command::new(on_path);
    command.args(["--listFilesOnly", "--lib", "es5", "missing.ts"]).current_dir("/").env_remove("NODE_OPTIONS");
    let listed = String::from_utf8(command.output().ok()?.stdout).ok()?;
    let declarations = Path::new(listed.lines().find(|line| line.ends_with("/lib.es5.d.ts"))?);
    // Where both scripts exist, `tsc.js` only sets up a cache, which would be written into every build.
    let candidates = ["tsc", "_tsc.js", "tsc.js"].map(|name| declarations.with_file_name(name));
    candidates.into_iter().find(|candidate| candidate.is_file())
}
