//! `completions`: a shell's completion script.

use super::context::Context;
use super::{Cli, console};
use anyhow::Result;
use clap::CommandFactory;
use judge_model::support::Exit;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(judge completions bash)                                  in ~/.bashrc
  judge completions zsh > ~/.zfunc/_judge                           with ~/.zfunc in $fpath
  judge completions fish > ~/.config/fish/completions/judge.fish")]
pub struct Args {
    /// The shell that the script is for
    shell: clap_complete::Shell,
}

impl Args {
    pub fn run(self, _context: &Context) -> Result<Exit> {
        // The generator panics if it cannot write, so it never sees the real output.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "judge", &mut script);
        console::print(&String::from_utf8_lossy(&script));
        Ok(Exit::Accepted)
    }
}
