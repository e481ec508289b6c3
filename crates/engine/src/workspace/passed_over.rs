//! What is not used, and why. Above all, the files that could be solutions and that the judge cannot take.

use crate::language::language_of;
use anyhow::anyhow;
use judge_model::support::{JudgeError, files};
use serde::{Deserialize, Serialize};
use std::ops::Not;
use std::path::Path;

/// The languages that people solve these problems in and the judge lacks, each with its extensions.
const OTHER_LANGUAGES: &[(&str, &str)] = &[
    ("C", "c"),
    ("C#", "cs"),
    ("Clojure", "clj"),
    ("Dart", "dart"),
    ("Elixir", "ex exs"),
    ("Erlang", "erl"),
    ("F#", "fs"),
    ("Haskell", "hs"),
    ("Julia", "jl"),
    ("Kotlin", "kt kts"),
    ("Lua", "lua"),
    ("OCaml", "ml"),
    ("Perl", "pl"),
    ("PHP", "php"),
    ("R", "r"),
    ("Racket", "rkt"),
    ("Ruby", "rb"),
    ("Scala", "scala"),
    ("Swift", "swift"),
    ("TypeScript with JSX", "tsx"),
    ("Zig", "zig"),
];
const ARCHIVES: &str = "zip tar gz tgz bz2 xz zst 7z rar";
const INERT_NAME_PARTS: &str =
    "readme license makefile md json toml lock yml yaml xml png jpg jpeg gif svg pyc jar class gradle iml mod sum work";

/// Part of the JSON report, and so a saved format.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct PassedOver {
    pub path: String,
    /// A clause, which may end with advice.
    pub reason: String,
    /// From `grade`: the submission that holds it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub submission: Option<String>,
    /// Whether it is likely to be somebody's solution, which `--strict` makes an error of.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub may_be_solution: bool,
}

impl PassedOver {
    pub fn new(path: &Path, reason: impl Into<String>) -> Self {
        Self { path: files::shown(path), reason: reason.into(), submission: None, may_be_solution: false }
    }

    pub fn solution(path: &Path, reason: impl Into<String>) -> Self {
        Self { may_be_solution: true, ..Self::new(path, reason) }
    }

    /// For a file in none of the judge's languages. None if its name does not suggest that it holds a solution.
    pub fn by_extension(path: &Path) -> Option<Self> {
        let extension = path.extension()?.to_str()?.to_lowercase();
        let is_among = |extensions: &str| extensions.split(' ').any(|known| known == extension);
        let is_renamed_source = language_of(path.with_extension("")).is_some();

        let reason = if let Some((language, _)) = OTHER_LANGUAGES.iter().find(|(_, extensions)| is_among(extensions)) {
            format!("it is in {language}, which the judge does not run")
        } else if is_among(ARCHIVES) {
            "it is an archive; unpack it".into()
        } else if extension == "ipynb" {
            "it is a notebook; save its code as a .py file".into()
        } else if is_renamed_source && is_among("txt rtf doc docx pdf") {
            format!("its name ends in .{extension}; save it as plain source code without that")
        } else {
            return None;
        };
        Some(Self::solution(path, reason))
    }

    /// For any other such file. None for prose, pictures and a project's settings, which hold no solution.
    pub fn by_default(path: &Path) -> Option<Self> {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        let is_inert = name.split('.').any(|part| INERT_NAME_PARTS.split(' ').any(|inert| inert == part));
        (!is_inert).then(|| Self::new(path, "its name ends in none of the judge's extensions"))
    }

    pub fn sentence(&self) -> String {
        format!("{} is passed over: {}", self.path, self.reason)
    }
}

/// What `--strict` makes errors of.
pub fn strict_errors(unmatched: &[String], passed_over: &[PassedOver]) -> Vec<JudgeError> {
    let mut errors = Vec::new();
    for path in unmatched {
        errors.push(anyhow!("{path} matches no problem; rename it, or leave out --strict").into());
    }
    for file in passed_over.iter().filter(|file| file.may_be_solution) {
        errors.push(anyhow!("{}; --strict makes that an error", file.sentence()).into());
    }
    errors
}
