//! Python 3: the interpreter runs `driver/`, which gives a solution LeetCode's surroundings.

mod imports;
mod outline;
mod rules;
mod starter;

use super::common::{
    self, Installation, ReservedWords, Script, Spelling, Syntax, Toolchain, ToolchainSpec, name_keys, named_after,
    tokens, version_manager_settings,
};
use super::{Built, Counting, Folder, Language, Mode, RulesLanguage, Tools, Typing};
use crate::process::{Ending, Program};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Python;

const INTERPRETER: ToolchainSpec = ToolchainSpec {
    programs: &["python3", "python"],
    short_name: None,
    install_advice: "install Python 3.9 or later (`apt install python3`, or from https://www.python.org)",
    queries: &[&["-E", "-c", include_str!("driver/where.py")]],
    parse: Installation::from_lines,
    settings: version_manager_settings,
};

const DRIVER: &[(&str, &str)] = &[
    ("judge_main.py", include_str!("driver/judge_main.py")),
    ("judge_errors.py", include_str!("driver/judge_errors.py")),
    ("judge_neighbours.py", include_str!("driver/judge_neighbours.py")),
    ("judge_serve.py", include_str!("driver/judge_serve.py")),
    ("judge_solution.py", include_str!("driver/judge_solution.py")),
    ("judge_values.py", include_str!("driver/judge_values.py")),
    ("judge_calls.py", include_str!("driver/judge_calls.py")),
    ("judge_classes.py", include_str!("driver/judge_classes.py")),
    ("judge_oracle.py", include_str!("driver/judge_oracle.py")),
    ("judge_plan.py", include_str!("driver/judge_plan.py")),
    ("judge_shapes.py", include_str!("driver/judge_shapes.py")),
    ("judge_table.py", include_str!("driver/judge_table.py")),
    // Only a worker that counts steps imports these.
    ("judge_counting.py", include_str!("driver/judge_counting.py")),
    ("judge_builtins.py", include_str!("driver/judge_builtins.py")),
    ("judge_meter.py", include_str!("driver/judge_meter.py")),
    ("judge_operators.py", include_str!("driver/judge_operators.py")),
    ("judge_rewrite.py", include_str!("driver/judge_rewrite.py")),
];

const RESERVED: ReservedWords = ReservedWords(
    "False None True and as assert async await break class continue def del elif else except finally for from global
     if import in is lambda nonlocal not or pass raise return try while with yield",
);

const SYNTAX: Syntax = Syntax { line_comment: "#", long_spans: &[("\"\"\"", "\"\"\""), ("'''", "'''")] };

const TYPING: Typing = Typing {
    nothing: "None",
    truth_values: ["False", "True"],
    boolean: "a bool",
    whole_number: "an int",
    string: "a str",
    list: "a list",
    is_dynamic: true,
    takes_bits_for_booleans: false,
    empty_values: &["null"],
};

const LIBRARY: &str = "sortedcontainers";
const LIBRARY_VERSION: &str = "2.4.0";
/// The folder follows. A wheel runs no code as it is installed.
const PIP_ARGUMENTS: &str = "-m pip install --quiet --disable-pip-version-check --no-user --only-binary :all: --target";

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn nicknames(&self) -> &'static [&'static str] {
        &["python3", "py3"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        name_keys(&defined_names(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("class Solution:\n    def answer(self, n: int) -> int:\n        return n + {addend}\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        let spelling = Spelling { reserved: &RESERVED, defined: defined_names(text) };
        let mut clauses = spelling.departures(signature);
        let header = format!("def {}(", spelling.of(signature.entry()));
        let is_method = text.lines().any(|line| !line.starts_with("def") && line.contains(&header));
        if spelling.defines("Solution") && text.contains(&header) && !is_method {
            clauses.push("its code is not in `class Solution`".into());
        }
        if let Some((earlier, last)) = text.rsplit_once("\nclass Solution:")
            && earlier.contains("class Solution:")
            && earlier.contains(&header)
            && !last.contains(&header)
        {
            clauses.push("a later `class Solution` replaces the one with its code".into());
        }
        clauses
    }

    fn neighbours(&self, name: &str, text: &str, folder: &Folder) -> Vec<String> {
        imports::imported_files(name, text, folder)
    }

    fn typing(&self) -> &'static Typing {
        &TYPING
    }

    fn missing_libraries(&self, tools: &Tools) -> Result<Vec<&'static str>> {
        Ok(program(tools, &INTERPRETER.find(tools)?).missing_libraries)
    }

    fn install_libraries(&self, tools: &Tools) -> Result<()> {
        // A virtual environment may have pip where the interpreter behind it has none.
        let python = INTERPRETER.on_path().unwrap_or_default();
        common::install_libraries(tools, self.name(), "pip", |folder| {
            let mut pip = Command::new(&python);
            pip.args(PIP_ARGUMENTS.split(' ')).arg(folder).arg(format!("{LIBRARY}=={LIBRARY_VERSION}"));
            pip
        })
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        if !matches!(mode, Mode::Judged | Mode::Counting) {
            return Ok(Built::Unsupported);
        }
        let interpreter = INTERPRETER.find(tools)?;
        let script = script(tools, signature, source, &interpreter);
        // Both modes share one build, so counting a solution that has been judged builds nothing.
        let mut built = common::build(tools, source, &script)?;
        if let (Mode::Counting, Built::Ready(program)) = (mode, &mut built) {
            fix_hash_seed(program);
        }
        Ok(built)
    }

    fn for_rules(&self) -> Option<&dyn RulesLanguage> {
        Some(self)
    }

    fn counting(&self) -> Counting {
        Counting::interpreted(100_000)
    }

    fn is_on_path(&self) -> bool {
        INTERPRETER.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(INTERPRETER.find(tools)?.description())
    }
}

fn defined_names(text: &str) -> Vec<&str> {
    named_after(&tokens(text, &SYNTAX), &["def", "class"])
}

fn script<'a>(
    tools: &'a Tools,
    signature: &'a Signature,
    source: &'a Source,
    interpreter: &'a Toolchain,
) -> Script<'a> {
    Script {
        tools,
        signature,
        source,
        interpreter,
        driver: DRIVER,
        program: program(tools, interpreter),
        spelling: Spelling { reserved: &RESERVED, defined: defined_names(&source.text) },
        starter: starter::starter,
    }
}

fn program(tools: &Tools, interpreter: &Toolchain) -> Program {
    let own_folders = interpreter.details("own ");
    let installed_by_judge = tools.cache.libraries(Python.name()).to_string_lossy().into_owned();
    let mut package_folders = interpreter.details("packages ");
    package_folders.push(&installed_by_judge);
    let has_library = package_folders.iter().any(|folder| Path::new(folder).join(LIBRARY).exists());
    Program {
        // `-S` skips `site`, because a `.pth` file runs code, and may point into a workspace.
        arguments: vec!["-I".into(), "-S".into(), "-Xutf8".into(), "-Wignore".into()],
        environment: vec![("JUDGE_PACKAGES".into(), package_folders.join("\n"))],
        readable: own_folders.iter().chain(&package_folders).map(PathBuf::from).collect(),
        time_factor: 5.0,
        reports_memory: false,
        missing_libraries: if has_library { Vec::new() } else { vec![LIBRARY] },
        extra_memory: 32 << 20,
        ..Program::new(interpreter.program().into(), "solution.py", cause_of_death)
    }
}

/// Gives a set of strings the same order in every run, and so a loop over it the same steps and results.
fn fix_hash_seed(program: &mut Program) {
    // `-I` would ignore the variable. A worker inherits no environment, and `-S` keeps the user's packages out.
    program.arguments.retain(|argument| argument != "-I");
    program.environment.push(("PYTHONHASHSEED".into(), "0".into()));
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    if prints.ends_with("MemoryError\n") { Some(Ending::OverMemory(String::new())) } else { None }
}
