//! `new`: an empty solution with LeetCode's signature.

use super::arguments::language_parser;
use super::console;
use super::context::Context;
use anyhow::{Result, ensure};
use judge_engine::language::Language;
use judge_engine::workspace::starter::{USUAL_NAME, start_solution};
use judge_model::support::text::printable_line;
use judge_model::support::{Exit, files};

/// Start a solution, with LeetCode's signature
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge new game-of-life             writes solutions/game_of_life/mine.rs
  judge new 289 --name in_place      a second approach
  judge new two-sum --lang python")]
pub struct Args {
    /// An id, a LeetCode number or a problem file
    problem: String,
    /// The file's name, without its extension
    #[arg(long, default_value = USUAL_NAME, value_parser = file_stem)]
    name: String,
    /// The language to write it in [default: that of the solution you saved last, or else the first installed]
    #[arg(long, alias = "language", value_name = "L", ignore_case = true, value_parser = language_parser())]
    lang: Option<&'static dyn Language>,
}

fn file_stem(text: &str) -> Result<String, &'static str> {
    let is_plain = text.chars().all(|letter| letter.is_alphanumeric() || "_-".contains(letter));
    if is_plain && text.starts_with(char::is_alphanumeric) && text.len() <= 100 {
        return Ok(text.into());
    }
    Err("use up to 100 letters, digits, _ and -, with no extension")
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let workspace = context.workspace()?;
        let problem = workspace.problem(&self.problem)?;
        let root = workspace.required_root()?;
        let language = self.lang.unwrap_or_else(|| workspace.last_language());
        let starter = start_solution(root, &problem, &self.name, language)?;
        let path = files::shown(&starter.path);
        ensure!(starter.is_new, "{path} already exists, and is left as it is; start another approach with --name NAME");
        let id = &problem.id;
        console::print(&format!(
            "Wrote {}
  judge show {id}      read the problem
  judge watch {id}     judge it on every save
  judge submit {id}    judge it on all cases\n",
            printable_line(&path)
        ));
        Ok(Exit::Accepted)
    }
}
