//! `schema`: the JSON Schemas of the files that users write.

use super::console;
use super::context::Context;
use anyhow::Result;
use judge_model::support::Exit;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// problems/ID.json
    Problem,
    /// problems/ID.cases.json and problems/ID.hidden.json
    Cases,
    /// The file that `grade --assignment` takes
    Assignment,
}

/// Print the JSON Schema of a problem file, a cases file or an assignment, for an editor
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge schema > .judge/problem.schema.json
  judge schema cases > .judge/cases.schema.json")]
pub struct Args {
    /// The kind of file
    #[arg(default_value = "problem")]
    kind: Kind,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        console::print(match self.kind {
            Kind::Problem => context.schemas.problem,
            Kind::Cases => context.schemas.cases,
            Kind::Assignment => context.schemas.assignment,
        });
        Ok(Exit::Accepted)
    }
}
