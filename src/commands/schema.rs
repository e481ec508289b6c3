//! `schema`: the JSON Schemas of the files that users write.

use super::console;
use super::context::Context;
use crate::problem::file::{CasesFile, ProblemFile};
use crate::support::Exit;
use anyhow::Result;
use schemars::generate::SchemaSettings;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    /// problems/ID.json
    Problem,
    /// problems/ID.cases.json and problems/ID.hidden.json
    Cases,
}

/// Print the JSON Schema of a problem file or a cases file, for an editor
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
    pub fn run(self, _context: &Context) -> Result<Exit> {
        // Draft 7 is the newest that most editors fully know.
        let generator = SchemaSettings::draft07().into_generator();
        let mut schema = match self.kind {
            Kind::Problem => generator.into_root_schema_for::<ProblemFile>(),
            Kind::Cases => generator.into_root_schema_for::<CasesFile>(),
        };
        // These tell an editor not to flag what the judge reads gladly.
        schema.insert("allowComments".into(), true.into());
        schema.insert("allowTrailingCommas".into(), true.into());
        console::print(&(serde_json::to_string_pretty(&schema)? + "\n"));
        Ok(Exit::Accepted)
    }
}
