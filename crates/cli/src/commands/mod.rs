//! The command line. Each command reads its arguments, calls the engine, and prints.

mod add;
mod arguments;
mod check;
mod completions;
mod console;
mod context;
mod debug;
mod doctor;
mod grade;
mod history;
mod import;
mod init;
mod list;
mod merge;
mod mock;
mod new;
mod next;
mod output;
mod printer;
mod profile;
mod progress;
mod run;
mod schema;
mod serve;
mod show;
mod stats;
mod stress;
mod watch;
mod welcome;

use crate::Bundle;
use clap::{Parser, Subcommand};
use context::{Context, Globals};
use judge_model::support::{Exit, JudgeError};

/// Practise and grade LeetCode-style problems, offline.
#[derive(Parser)]
#[command(name = "judge", version, after_help = EXIT_CODES)]
struct Cli {
    #[command(flatten)]
    globals: Globals,
    #[command(subcommand)]
    command: Option<Command>,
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
    Add(add::Args),
    Import(import::Args),
    Check(check::Args),
    Schema(schema::Args),
    Grade(grade::Args),
    Merge(merge::Args),
    Init(init::Args),
    List(list::Args),
    Show(show::Args),
    New(new::Args),
    Watch(watch::Args),
    Serve(serve::Args),
    Mock(mock::Args),
    Next(next::Args),
    Stats(stats::Args),
    History(history::Args),
    Debug(debug::Args),
    Doctor(doctor::Args),
    Completions(completions::Args),
}

pub fn main(bundle: Bundle) -> Exit {
    judge_engine::process::ignore_file_size_signal();
    let Cli { globals, command } = Cli::parse();
    let context = Context::new(globals, bundle);
    let result = match command {
        None => welcome::run(&context),
        Some(command) => command.run(&context),
    };
    let exit = result.unwrap_or_else(|error| console::error(&JudgeError::from(error)));
    exit.max(console::exit())
}

impl Command {
    fn run(self, context: &Context) -> anyhow::Result<Exit> {
        match self {
            Self::Run(args) => args.run(context),
            Self::Submit(args) => args.run(context),
            Self::Stress(args) => args.run(context),
            Self::Profile(args) => args.run(context),
            Self::Add(args) => args.run(context),
            Self::Import(args) => args.run(context),
            Self::Check(args) => args.run(context),
            Self::Schema(args) => args.run(context),
            Self::Grade(args) => args.run(context),
            Self::Merge(args) => args.run(context),
            Self::Init(args) => args.run(context),
            Self::List(args) => args.run(context),
            Self::Show(args) => args.run(context),
            Self::New(args) => args.run(context),
            Self::Watch(args) => args.run(context),
            Self::Serve(args) => args.run(context),
            Self::Mock(args) => args.run(context),
            Self::Next(args) => args.run(context),
            Self::Stats(args) => args.run(context),
            Self::History(args) => args.run(context),
            Self::Debug(args) => args.run(context),
            Self::Doctor(args) => args.run(context),
            Self::Completions(args) => args.run(context),
        }
    }
}
