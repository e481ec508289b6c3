//! The command line. Each command reads its arguments, calls the layers below, and prints.

mod check;
mod console;
mod context;
mod output;
mod profile;
mod run;
mod stress;

use crate::support::{Exit, Trouble};
use clap::{Parser, Subcommand};
use context::{Context, Globals};

/// Practise and grade LeetCode-style problems, offline.
#[derive(Parser)]
#[command(name = "judge", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Command,
}

const EXIT_CODES: &str = "Exit codes:
  0  something was judged, and all of it was accepted
  1  a solution was not accepted, or check found a weakness
  2  bad usage, a bad problem file, or nothing to judge
  3  the judge could not work: no compiler, no sandbox for grade, a full disk";

#[derive(Subcommand)]
enum Command {
    Run(run::RunArgs),
    Submit(run::SubmitArgs),
    Stress(stress::Args),
    Profile(profile::Args),

    Check(check::Args),
}

pub fn main() -> Exit {
    let Cli { globals, command } = Cli::parse();
    let done = Context::new(globals).and_then(|context| match command {
        Command::Run(args) => args.run(&context),
        Command::Submit(args) => args.run(&context),
        Command::Stress(args) => args.run(&context),
        Command::Profile(args) => args.run(&context),

        Command::Check(args) => args.run(&context),
    });
    done.unwrap_or_else(|error| console::error(&Trouble::from(error))).max(console::exit())
}
