//! Narrows the problems to a topic, a difficulty or a list.

use super::{Standing, is_topic};
use anyhow::{Result, bail};
use judge_model::problem::file::Difficulty;
use judge_model::problem::name_key;
use judge_model::support::text::shortened;
use std::collections::BTreeSet;

pub struct Filter {
    /// Any part of a topic's name, or a short form of it.
    pub topic: Option<String>,
    pub difficulty: Option<Difficulty>,
    /// A list's whole name.
    pub list: Option<String>,
}

impl Filter {
    /// A topic or a list that no problem has is an error, because it is most likely misspelt.
    pub fn apply(&self, standings: &mut Vec<Standing>) -> Result<()> {
        if let Some(wanted) = &self.topic {
            let known = standings.iter().flat_map(|standing| &standing.problem.topics);
            check_known("topic", wanted, known.collect(), is_topic)?;
        }
        if let Some(wanted) = &self.list {
            let known = standings.iter().flat_map(|standing| &standing.problem.lists);
            check_known("list", wanted, known.collect(), is_list)?;
        }

        if let Some(wanted) = &self.topic {
            standings.retain(|standing| standing.problem.topics.iter().any(|topic| is_topic(topic, wanted)));
        }
        if let Some(wanted) = &self.list {
            standings.retain(|standing| standing.problem.lists.iter().any(|list| is_list(list, wanted)));
        }
        if let Some(wanted) = self.difficulty {
            standings.retain(|standing| standing.problem.difficulty == Some(wanted));
        }
        Ok(())
    }
}

fn is_list(name: &str, wanted: &str) -> bool {
    name_key(name) == name_key(wanted)
}

fn check_known(noun: &str, wanted: &str, known: BTreeSet<&String>, matches: fn(&str, &str) -> bool) -> Result<()> {
    if known.iter().any(|name| matches(name, wanted)) {
        return Ok(());
    }
    let names: Vec<&str> = known.into_iter().map(String::as_str).collect();
    bail!("there is no {noun} `{}`; choose from: {}", shortened(wanted, 100), shortened(&names.join(", "), 1000))
}
