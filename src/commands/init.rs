use super::context::Context;
use crate::support::Exit;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _context: &Context) -> Result<Exit> {
        anyhow::bail!("`init` is not built yet")
    }
}

/// What bare `judge` says.
pub fn welcome(_context: &Context) -> Result<Exit> {
    anyhow::bail!("name a command; `judge --help` lists them")
}
