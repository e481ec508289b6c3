//! Reads the learner's progress, with the filters that `list`, `next` and `stats` share.

use super::console;
use super::context::Context;
use anyhow::Result;
use judge_engine::history::{Filter, Progress};
use judge_engine::operations::{Event, Request};
use judge_model::problem::file::Difficulty;
use judge_model::support::Exit;

#[derive(clap::Args)]
pub struct FilterArgs {
    /// Only topics, or else tags, whose name holds this, such as trees, dp or union-find
    #[arg(long)]
    topic: Option<String>,
    /// Only easy, medium or hard problems
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// Only this study list or assignment, such as blind75
    #[arg(long)]
    list: Option<String>,
}

pub fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    let levels = [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];
    let named = levels.into_iter().find(|(name, _)| !text.is_empty() && name.starts_with(&text.to_lowercase()));
    named.map(|(_, level)| level).ok_or("give easy, medium or hard")
}

impl From<FilterArgs> for Filter {
    fn from(FilterArgs { topic, difficulty, list }: FilterArgs) -> Self {
        Self { topic, difficulty, list, ..Self::default() }
    }
}

/// Broken problem files are reported and left out. The exit code is the one that they earn.
pub fn read_progress(context: &Context, filter: &Filter) -> Result<(Progress, Exit)> {
    let mut progress = Progress::default();
    context.perform(&Request::Progress, &mut |event| match event {
        Event::Progress(read) => progress = read,
        Event::Warning { message } => console::warn(&message),
        _ => {}
    })?;
    let mut exit = Exit::Accepted;
    for error in &progress.broken {
        exit = exit.max(console::error(error));
    }
    filter.apply(&mut progress.standings)?;
    Ok((progress, exit))
}
