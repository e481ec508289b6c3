//! `list`: the problems, and the filters that `next` and `stats` share with it.

use super::context::Context;
use super::{console, history};
use crate::history::{Progress, Standing, Status};
use crate::problem::file::Difficulty;
use crate::problem::{Problem, name_key};
use crate::report::practice;
use crate::support::Exit;
use crate::support::text::shortened;
use anyhow::{Result, ensure};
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

impl Filter {
    /// The progress on the problems that pass, and the exit code that broken problem files earn.
    pub fn progress(&self, context: &Context) -> Result<(Progress, Exit)> {
        let (mut progress, exit) = history::progress(&context.workspace()?)?;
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
    names_of: fn(&Problem) -> &[String],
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
    status: Option<Status>,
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
        self.status.is_none_or(|wanted| wanted == status || (wanted == Status::Solved && status.is_solved()))
    }

    fn has_words(&self, problem: &Problem) -> bool {
        self.words.iter().flat_map(|text| text.split_whitespace()).all(|word| {
            let mut names = [&problem.id, &problem.title].into_iter().chain(&problem.topics);
            word.parse().is_ok_and(|number| problem.number == Some(number))
                || names.any(|name| name_key(name).contains(&name_key(word)))
        })
    }
}
