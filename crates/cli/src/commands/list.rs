//! `list`: the problems, and the filters that `next` and `stats` share with it.

use super::console;
use super::context::Context;
use crate::report::practice;
use anyhow::{Result, ensure};
use judge_engine::history::{Progress, Standing, Status};
use judge_engine::operations::{Event, Request};
use judge_model::problem::file::Difficulty;
use judge_model::problem::{Heading, name_key};
use judge_model::support::Exit;
use judge_model::support::text::shortened;
use std::collections::BTreeSet;

#[derive(clap::Args)]
pub struct Filter {
    /// Only topics whose name holds this, such as trees or dynamic
    #[arg(long)]
    topic: Option<String>,
    /// Only easy, medium or hard problems
    #[arg(long, value_name = "LEVEL", value_parser = difficulty)]
    difficulty: Option<Difficulty>,
    /// Only this study list or assignment, such as blind75
    #[arg(long)]
    list: Option<String>,
}

fn difficulty(text: &str) -> Result<Difficulty, &'static str> {
    serde_json::from_value(text.to_lowercase().into()).map_err(|_| "give easy, medium or hard")
}

/// Broken problem files are reported and left out. The exit code is the one that they earn.
pub fn read_progress(context: &Context) -> Result<(Progress, Exit)> {
    let mut progress = Progress::default();
    context.perform(&Request::Progress, &mut |event| match event {
        Event::Progress(read) => progress = read,
        Event::Warning { message } => console::warn(&message),
        _ => {}
    })?;
    let exit = progress.broken.iter().map(console::error).max().unwrap_or_default();
    Ok((progress, exit))
}

impl Filter {
    /// The progress on the problems that pass, and the exit code that broken problem files earn.
    pub fn progress(&self, context: &Context) -> Result<(Progress, Exit)> {
        let (mut progress, exit) = read_progress(context)?;
        let all = &progress.standings;
        let topics = chosen("topic", &self.topic, all, |it| &it.topics, |name, wanted| name.contains(wanted))?;
        let lists = chosen("list", &self.list, all, |it| &it.lists, |name, wanted| name == wanted)?;
        let meets = |chosen: &[String], own: &[String]| chosen.is_empty() || own.iter().any(|it| chosen.contains(it));
        progress.standings.retain(|Standing { problem, .. }| {
            meets(&topics, &problem.topics)
                && meets(&lists, &problem.lists)
                && self.difficulty.is_none_or(|level| problem.difficulty == Some(level))
        });
        Ok((progress, exit))
    }
}

/// The topics or lists that `wanted` names, which are none only if it is not given. `fits` compares `name_key`s.
fn chosen(
    noun: &str,
    wanted: &Option<String>,
    standings: &[Standing],
    names_of: fn(&Heading) -> &[String],
    fits: fn(&str, &str) -> bool,
) -> Result<Vec<String>> {
    let Some(wanted) = wanted else { return Ok(Vec::new()) };
    let known: BTreeSet<&str> = standings.iter().flat_map(|it| names_of(&it.problem)).map(String::as_str).collect();
    let key = name_key(wanted);
    let chosen: Vec<String> =
        known.iter().filter(|name| fits(&name_key(name), &key)).map(|&name| name.into()).collect();
    let known = shortened(&Vec::from_iter(known).join(", "), 1000);
    ensure!(!chosen.is_empty(), "there is no {noun} `{}`; choose from: {known}", shortened(wanted, 100));
    Ok(chosen)
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Human,
    Json,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum StatusFilter {
    /// Submitted, and no file's latest submission was accepted
    Failed,
    /// Solved, and due for review
    Due,
    /// Has a file in its folder, and no submission
    Started,
    /// Not touched yet
    New,
    /// Some file's latest submission was accepted
    Solved,
}

/// List the problems, and where you stand with each
#[derive(clap::Args)]
#[command(after_help = "Examples:
  judge list --topic boards --difficulty medium
  judge list --list blind75 --status new
  judge list binary tree                     by words of the id, title or topics
  judge list --format json")]
pub struct Args {
    /// Only problems with this number, or with all these words in their id, title or topics
    #[arg(value_name = "TEXT")]
    words: Vec<String>,
    #[command(flatten)]
    filter: Filter,
    /// Only problems with this status
    #[arg(long, ignore_case = true)]
    status: Option<StatusFilter>,
    /// What goes to standard output
    #[arg(long, default_value = "human")]
    format: Format,
}

impl Args {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (Progress { mut standings, .. }, exit) = self.filter.progress(context)?;
        standings.retain(|standing| self.has_status(standing.status) && self.has_words(&standing.problem));
        console::print(&match self.format {
            Format::Json => practice::catalogue_json(&standings)?,
            Format::Human if standings.is_empty() => "No problem matches; `judge list` shows them all.\n".into(),
            Format::Human => practice::catalogue(&standings),
        });
        Ok(exit)
    }

    fn has_status(&self, status: Status) -> bool {
        match self.status {
            None => true,
            Some(StatusFilter::Failed) => status == Status::Failed,
            Some(StatusFilter::Due) => status == Status::Due,
            Some(StatusFilter::Started) => status == Status::Started,
            Some(StatusFilter::New) => status == Status::New,
            Some(StatusFilter::Solved) => status.is_solved(),
        }
    }

    fn has_words(&self, problem: &Heading) -> bool {
        self.words.iter().flat_map(|text| text.split_whitespace()).all(|word| {
            let mut names = [&problem.id, &problem.title].into_iter().chain(&problem.topics);
            word.parse().is_ok_and(|number| problem.number == Some(number))
                || names.any(|name| name_key(name).contains(&name_key(word)))
        })
    }
}
