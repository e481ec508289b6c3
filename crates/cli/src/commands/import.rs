//! `import`: a problem file from a saved LeetCode question, or from a Rust signature.

use super::arguments::input_text;
use super::console;
use super::context::Context;
use crate::report::human::{self, View};
use anyhow::{Context as _, Result};
use judge_engine::import::{Draft, from_question, from_signature};
use judge_engine::workspace::adding::schema_path;
use judge_model::problem::{Document, name_key};
use judge_model::support::text::{counted, printable_line};
use judge_model::support::{Exit, files};
use std::path::PathBuf;

/// Make a problem file from a saved LeetCode question, or from a Rust signature
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge import question.json
  judge import --signature 'fn max_area(height: Vec<i32>) -> i32' --id max-area
  judge import --signature - --id min-stack < starter.rs       a design class")]
pub struct Args {
    /// The reply of LeetCode's API for one question
    #[arg(required_unless_present = "signature")]
    file: Option<PathBuf>,
    /// A function, or an `impl` block; - reads standard input
    #[arg(long, value_name = "RUST", conflicts_with = "file", requires = "id")]
    signature: Option<String>,
    /// The new problem's id [default: the question's own]
    #[arg(long)]
    id: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let mut draft = self.draft()?;
        // Outside a workspace, the new `problems/` folder makes one.
        let root = context.root()?.or(context.globals.workspace.clone()).unwrap_or(".".into());
        let text = draft.text(schema_path(&root, "problem"));
        let id = &draft.id;
        let path = context.engine.workspace(None).add_problem(&root, id, &text)?;
        let bundled = &context.engine.catalogue.problems;
        if bundled.iter().any(|problem| name_key(&problem.heading.id) == name_key(id)) {
            draft.notes.push(format!("It takes the place of the bundled `{id}` here, and inherits none of its cases."));
        }

        let heading = printable_line(&format!("wrote {path}, with {}", counted(draft.cases.len(), "case")));
        let notes = human::notes(&draft.notes, View { width: console::width(), verbose: false });
        console::print(&format!("{heading}\n{notes}Next, {}\n", next_step(&draft)));
        Ok(Exit::Accepted)
    }

    fn draft(&self) -> Result<Draft> {
        let Some(file) = &self.file else {
            // Without a file, clap has made sure of both of these.
            let signature = self.signature.as_deref().unwrap_or_default();
            let id = self.id.as_deref().unwrap_or_default();
            return from_signature(&input_text(signature)?, id).context("--signature");
        };
        let name = files::shown(file);
        let bytes = files::read_bytes(file, Document::LARGEST_MB)?;
        from_question(&files::decode(&bytes, &name)?, self.id.as_deref()).context(name)
    }
}

fn next_step(draft: &Draft) -> String {
    let id = &draft.id;
    if draft.cases.is_empty() {
        format!("it needs a case before it can be judged: judge add {id} --input TEXT --expected JSON")
    } else {
        format!("start a solution: judge new {id}")
    }
}
