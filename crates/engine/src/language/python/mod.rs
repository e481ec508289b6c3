//! Python 3: the interpreter runs `driver/`, which gives a solution LeetCode's surroundings.

mod starter;

use super::common::{Dialect, Installed, Script, Spelling, Syntax, name_keys, named_after, tokens};
use super::{Built, Language, Mode, Tools};
use crate::concurrency::Once;
use crate::process::{Ending, Program};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::path::PathBuf;

pub struct Python;

const INSTALL: &str = "install Python 3.9 or later (`apt install python3`, or from https://www.python.org)";

const DRIVER: [(&str, &str); 5] = [
    ("judge_main.py", include_str!("driver/judge_main.py")),
    ("judge_errors.py", include_str!("driver/judge_errors.py")),
    ("judge_serve.py", include_str!("driver/judge_serve.py")),
    ("judge_solution.py", include_str!("driver/judge_solution.py")),
    ("judge_values.py", include_str!("driver/judge_values.py")),
];

const DIALECT: Dialect = Dialect(
    "False None True and as assert async await break class continue def del elif else except finally for from global
     if import in is lambda nonlocal not or pass raise return try while with yield",
);

fn defined(text: &str) -> Vec<&str> {
    let syntax = Syntax { line_comment: "#", long_spans: &[("\"\"\"", "\"\"\""), ("'''", "'''")] };
    named_after(&tokens(text, &syntax), &["def", "class"])
}

fn interpreter(tools: &Tools) -> Result<&'static Installed> {
    static FOUND: Once<Installed> = Once::new();
    let question = ["-E", "-c", include_str!("driver/where.py")];
    FOUND.get(|| Installed::find(tools, &["python3", "python"], INSTALL, &question, |_, answer| answer))
}

impl Language for Python {
    fn name(&self) -> &'static str {
        "python"
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["py"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        name_keys(&defined(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self) -> &'static str {
        "class Solution:\n    def answer(self, n: int) -> int:\n        return n + 1\n"
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        // Tracing counts lines, and so would miss the work inside `in`, `sort` or `pop(0)`.
        if mode != Mode::Judged {
            return Ok(Built::Unsupported);
        }
        let interpreter = interpreter(tools)?;
        let listed = |label: &'static str| interpreter.details.iter().filter_map(move |line| line.strip_prefix(label));
        let program = Program {
            // No `site`: a `.pth` file runs code, and may point into a workspace.
            arguments: ["-I", "-S", "-Xutf8", "-Wignore"].map(Into::into).into(),
            environment: vec![("JUDGE_PACKAGES".into(), Vec::from_iter(listed("packages ")).join("\n"))],
            readable: listed("own ").chain(listed("packages ")).map(PathBuf::from).collect(),
            time_factor: 5.0,
            extra_memory: 32 << 20,
            ..Program::new(interpreter.program.clone(), "solution.py", cause_of_death)
        };
        let spelling = Spelling { dialect: &DIALECT, defined: defined(&source.text) };
        Script { interpreter, driver: &DRIVER, program, spelling, starter: self.starter(signature) }
            .build(tools, signature, source)
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(interpreter(tools)?.description())
    }
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    prints.ends_with("MemoryError\n").then(|| Ending::OverMemory(String::new()))
}
