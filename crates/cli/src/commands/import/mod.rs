//! `import`: problem files from LeetCode, from its saved replies, or from a starter.

mod leetcode;
mod many;

use super::arguments::input_text;
use super::console;
use super::context::Context;
use crate::report::human::View;
use crate::report::imported;
use anyhow::{Context as _, Result, bail};
use judge_engine::import::{Draft, Question, Unfit, from_signature, replies};
use judge_engine::workspace::adding::schema_path;
use judge_engine::workspace::new_problems::NewProblem;
use judge_engine::workspace::references::Reference;
use judge_model::problem::Document;
use judge_model::support::text::printable_line;
use judge_model::support::{Exit, files};
use leetcode::{Site, Wanted};
use serde_json::Value as Json;
use std::path::{Path, PathBuf};

/// Make a problem file from a LeetCode question, or from a starter
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge import sort-array-by-parity                  by name, number or URL
  judge import daily --reference brute_force.py      today's question, with a solution that you trust
  judge import question.json                         a saved reply of LeetCode's API
  judge import questions/ --reference solutions/     many, each with its solution from a repository
  judge import --signature - --id min-stack < starter.py")]
pub struct Args {
    /// A question's name, number or URL, or `daily`; or a file or a folder of saved replies
    #[arg(required_unless_present = "signature")]
    question: Option<PathBuf>,
    /// A right solution in any language, which may be slow; or a folder to find one in
    #[arg(long, value_name = "PATH")]
    reference: Option<PathBuf>,
    /// Whether a name or a number is looked up on leetcode.com or leetcode.cn
    #[arg(long, default_value = "com")]
    site: Site,
    /// A starter or a function's header, in any of the judge's languages; - reads standard input
    #[arg(long, value_name = "TEXT", conflicts_with = "question", requires = "id")]
    signature: Option<String>,
    /// The new problem's id [default: the question's own]
    #[arg(long)]
    id: Option<String>,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        // Outside a workspace, the new `problems/` folder makes one.
        let root = context.root()?.or(context.globals.workspace.clone()).unwrap_or(".".into());
        if let Some(reference) = self.reference.as_ref().filter(|path| !path.exists()) {
            bail!("--reference: there is no file or folder {}", files::shown(reference));
        }
        let Some(path) = &self.question else {
            // Without a question, clap has made sure of both of these.
            let signature = input_text(self.signature.as_deref().unwrap_or_default())?;
            let draft = from_signature(&signature, self.id.as_deref().unwrap_or_default()).context("--signature")?;
            return self.write(draft, context, &root);
        };
        if let Some(wanted) = Wanted::named(path, self.site, context.globals.time_scale)? {
            return self.fetch(&wanted, context, &root);
        }
        if path.is_dir() {
            return self.import_many(many::saved_in(path), context, &root);
        }
        let name = files::shown(path);
        match &replies_in(path)?[..] {
            [reply] => self.write(self.draft(reply).context(name)?, context, &root),
            _ => self.import_many(vec![path.clone()], context, &root),
        }
    }

    fn draft(&self, reply: &Json) -> Result<Draft> {
        let question = Question::within(reply)?;
        question
            .context("it has no data.question.metaData; save a reply that has, or use --signature")?
            .draft(self.id.as_deref())
    }

    fn fetch(&self, wanted: &Wanted, context: &Context, root: &Path) -> Result<Exit> {
        let (slug, question) = wanted.question()?;
        // Whoever asks for today's question wants to solve it, and has not chosen to replace it.
        if wanted.is_daily() && self.id.is_none() && context.workspace()?.entry(&slug).is_some() {
            console::print(&format!(
                "{}\n",
                printable_line(&format!("Today's question is here already: judge new {slug}"))
            ));
            return Ok(Exit::Accepted);
        }
        if question.unfit() == Some(Unfit::Paid) {
            bail!("`{slug}` is a paid question, whose statement needs an account\n{}", wanted.how_to_save());
        }
        let draft = question.draft(Some(self.id.as_deref().unwrap_or(&slug))).context(slug)?;
        self.write(draft, context, root)
    }

    fn write(&self, mut draft: Draft, context: &Context, root: &Path) -> Result<Exit> {
        let workspace = context.engine.workspace(context.root()?);
        let schema = schema_path(root, "problem");
        NewProblem::checked(draft.text(None))?;
        let mut copies = Vec::new();
        if let Some(mut file) = self.reference.clone() {
            if file.is_dir() {
                let found = workspace.references_in(&file, [draft.text(None)].into_iter()).remove(&draft.id);
                file = found.with_context(|| {
                    format!("{} has no solution to {}; name its file", files::shown(&file), draft.id)
                })?;
            }
            let reference = Reference::at(&file, &draft.id, draft.signature.entry(), root)?;
            draft.reference = Some(reference.path);
            copies = reference.copies;
        }
        let problem = NewProblem::checked(draft.text(schema))?;
        let path = workspace.problem_writer(root)?.write(&problem, &copies)?;
        if context.engine.workspace(None).entry(&draft.id).is_some() {
            draft.notes.push(format!(
                "It takes the place of the bundled `{}` here, and inherits none of its cases.",
                draft.id
            ));
        }
        console::print(&imported::one(&draft, &path, View { width: console::width(), verbose: false }));
        Ok(Exit::Accepted)
    }
}

fn replies_in(file: &Path) -> Result<Vec<Json>> {
    let name = files::shown(file);
    replies(&files::decode(&files::read_bytes(file, Document::LARGEST_MB)?, &name)?).context(name)
}
