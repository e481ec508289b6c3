//! Narrows the problems to a topic or a tag, a difficulty, a list, a status or some words.

use super::{Standing, Status, is_topic};
use anyhow::{Result, bail};
use judge_model::problem::file::Difficulty;
use judge_model::problem::{Heading, name_key};
use judge_model::support::text::shortened;
use std::collections::BTreeSet;

#[derive(Default, serde::Deserialize)]
#[serde(default)]
pub struct Filter {
    /// Any part of the name of a topic or a tag, or a short form of it.
    pub topic: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// A list's whole name.
    pub list: Option<String>,
    /// A problem that is due counts as solved too.
    pub status: Option<Status>,
    /// One problem's number, or words that must all be in the id, the title, the topics or the tags.
    pub search: String,
}

impl Filter {
    /// A list that has an order of its own is put in that order.
    /// A topic or a list that no problem has is an error, because it is most likely misspelt.
    pub fn apply(&self, standings: &mut Vec<Standing>) -> Result<()> {
        if let Some(wanted) = &self.list {
            check_list(wanted, standings)?;
        }
        if let Some(wanted) = &self.topic {
            keep_topic(wanted, standings)?;
        }
        if let Some(wanted) = &self.list {
            keep_list(wanted, standings);
        }
        if let Some(wanted) = self.difficulty {
            standings.retain(|standing| standing.problem.difficulty == Some(wanted));
        }
        match self.status {
            Some(Status::Solved) => standings.retain(|standing| standing.status.is_solved()),
            Some(wanted) => standings.retain(|standing| standing.status == wanted),
            None => {}
        }
        keep_found(&self.search, standings);
        Ok(())
    }
}

fn keep_found(search: &str, standings: &mut Vec<Standing>) {
    if let Some(number) = lone_number(search) {
        standings.retain(|standing| standing.problem.number == Some(number));
    } else {
        standings.retain(|standing| search.split_whitespace().all(|word| has_word(&standing.problem, word)));
    }
}

/// As in `1`, `#1` or `1.`.
fn lone_number(text: &str) -> Option<u32> {
    text.trim().trim_start_matches('#').trim_end_matches('.').parse().ok()
}

fn has_word(problem: &Heading, word: &str) -> bool {
    let is_its_number = lone_number(word).is_some_and(|number| problem.number == Some(number));
    let key = name_key(word);
    let is_in_name = [&problem.id, &problem.title].iter().any(|name| name_key(name).contains(&key));
    is_its_number || is_in_name || problem.topics.iter().chain(&problem.tags).any(|topic| is_topic(topic, word))
}

/// Tags count only if no topic fits, so that `stack` is one topic and not every problem that uses a stack.
fn keep_topic(wanted: &str, standings: &mut Vec<Standing>) -> Result<()> {
    let has_topic = |standing: &Standing| standing.problem.topics.iter().any(|topic| is_topic(topic, wanted));
    let has_tag = |standing: &Standing| standing.problem.tags.iter().any(|tag| is_topic(tag, wanted));
    if standings.iter().any(has_topic) {
        standings.retain(has_topic);
    } else if standings.iter().any(has_tag) {
        standings.retain(has_tag);
    } else {
        let topics = all_names(standings, |problem| &problem.topics);
        let tags = all_names(standings, |problem| &problem.tags);
        bail!("there is no topic `{}`; choose from: {topics}\nor from the tags: {tags}", shortened(wanted, 100));
    }
    Ok(())
}

fn check_list(wanted: &str, standings: &[Standing]) -> Result<()> {
    if standings.iter().any(|standing| is_in_list(standing, wanted)) {
        return Ok(());
    }
    let lists = all_names(standings, |problem| &problem.lists);
    bail!("there is no list `{}`; choose from: {lists}", shortened(wanted, 100))
}

fn keep_list(wanted: &str, standings: &mut Vec<Standing>) {
    standings.retain(|standing| is_in_list(standing, wanted));
    for standing in standings.iter_mut() {
        let entry = standing.problem.places.iter().find(|(list, _)| name_key(list) == name_key(wanted));
        standing.place = entry.map(|(_, place)| *place);
    }
    standings.sort_by_key(Standing::place_or_last);
}

fn is_in_list(standing: &Standing, wanted: &str) -> bool {
    standing.problem.lists.iter().any(|list| name_key(list) == name_key(wanted))
}

fn all_names(standings: &[Standing], names_of: fn(&Heading) -> &Vec<String>) -> String {
    let names: BTreeSet<&String> = standings.iter().flat_map(|standing| names_of(&standing.problem)).collect();
    let names: Vec<&str> = names.into_iter().map(String::as_str).collect();
    shortened(&names.join(", "), 1500)
}
