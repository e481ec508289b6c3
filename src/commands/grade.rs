use super::context::Context;
use crate::support::Exit;
use anyhow::Result;

#[derive(clap::Args)]
pub struct Args {}

impl Args {
    pub fn run(self, _context: &Context) -> Result<Exit> {
        anyhow::bail!("`grade` is not built yet")
    }
}
