use super::context::Context;
use crate::support::Exit;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _context: &Context) -> Result<Exit> {
        anyhow::bail!("`add` is not built yet")
    }
}

/// The text of `--input`, or standard input for `-`.
pub fn input_text(argument: &str) -> Result<String> {
    Ok(argument.into())
}

/// Keeps a failed case's input and expected answer as a case of the problem, and says so.
pub fn save_failure(
    _workspace: &crate::workspace::Workspace,
    _problem: &crate::problem::Problem,
    _case: &crate::judging::CaseOutcome,
) -> Result<()> {
    anyhow::bail!("saving is not built yet")
}
