//! Arguments that several commands take.

use super::console;
use anyhow::{Context as _, Result, ensure};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use judge_engine::language::{LANGUAGES, Language};
use judge_engine::operations::Targets;
use judge_model::problem::Document;
use judge_model::support::files;
use std::io::{self, IsTerminal, Read};

/// As an argument's value, this stands for standard input.
pub const STANDARD_INPUT: &str = "-";

/// Which solutions a command is about.
#[derive(clap::Args)]
pub struct TargetArgs {
    /// A problem, a solution file or a folder of them [default: the workspace's solutions]
    #[arg(value_name = "TARGET")]
    targets: Vec<String>,
    /// The problem that the files solve, if their names do not tell
    #[arg(short, long)]
    problem: Option<String>,
    /// Take the bundled solutions, and not yours
    #[arg(long)]
    reference: bool,
    /// Fail if a file matches no problem, or may be a solution or a case and is not used
    #[arg(long)]
    strict: bool,
}

impl From<TargetArgs> for Targets {
    fn from(TargetArgs { targets, problem, reference, strict }: TargetArgs) -> Self {
        Self { names: targets, problem, reference, strict }
    }
}

/// The argument itself, or what standard input holds.
pub fn input_text(argument: &str) -> Result<String> {
    if argument != STANDARD_INPUT {
        return Ok(argument.into());
    }
    if io::stdin().is_terminal() {
        console::note("paste the text, then press Ctrl-D on an empty line");
    }
    let limit = Document::LARGEST_MB;
    let mut bytes = Vec::new();
    io::stdin().take((limit << 20) + 1).read_to_end(&mut bytes).context("cannot read standard input")?;
    ensure!(bytes.len() as u64 <= limit << 20, "standard input is over the limit of {limit} MB; make it smaller");
    files::decode(&bytes, "standard input")
}

/// For `--lang`, which takes a language's name, extension or nickname.
pub fn language_parser() -> impl TypedValueParser<Value = &'static dyn Language> {
    PossibleValuesParser::new(LANGUAGES.iter().map(|language| spellings(*language))).try_map(|name| {
        let ignore_case = true;
        let named = LANGUAGES.iter().find(|language| spellings(**language).matches(&name, ignore_case));
        named.copied().ok_or("there is no such language")
    })
}

fn spellings(language: &dyn Language) -> PossibleValue {
    PossibleValue::new(language.name()).aliases(language.extensions()).aliases(language.nicknames())
}
