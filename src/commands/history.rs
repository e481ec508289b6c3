use super::context::Context;
use crate::support::Exit;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _context: &Context) -> Result<Exit> {
        anyhow::bail!("`history` is not built yet")
    }
}

/// Appends a submission to the workspace's history.
pub fn record(
    _workspace: &crate::workspace::Workspace,
    _solution: &crate::workspace::Solution,
    _outcome: &crate::judging::Outcome,
) -> Result<()> {
    Ok(())
}
