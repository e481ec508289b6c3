//! A problem's generated cases: made from its recipes, answered by its reference, and kept in the cache.
//!
//! The cache holds them as a table with a case to a line, after the time and memory that the reference used on it.

use super::draw::InputRequest;
use super::{Judge, Referee, Suite, Usage};
use crate::cache::Key;
use crate::concurrency::both;
use crate::workspace::Solution;
use anyhow::{Result, bail};
use judge_model::inputs::{Scale, kinds_of};
use judge_model::problem::file::{Recipe, Size};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::did_you_mean;
use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::Write;
use std::path::PathBuf;
use std::time::Duration;

const TABLE_FILE: &str = "cases";
const LARGEST_SMALL_SIZE: usize = 12;

impl Judge {
    pub(super) fn generated_suite(&self, referee: &mut Referee, seed: u64) -> Result<Suite> {
        let cache = &self.tools.cache;
        let key = cache_key(referee.problem, seed)?;
        let folder = match cache.find(&key) {
            Some(folder) => folder,
            None => self.generate_into_cache(referee, seed, &key)?,
        };
        let table = std::fs::read_to_string(folder.join(TABLE_FILE)).map_err(|error| cache.failure(error))?;
        let (cases, usages): (Vec<Case>, Vec<Usage>) = table.lines().filter_map(read_row).unzip();
        Ok(Suite { cases, reference: Some(Usage::worst(usages)) })
    }

    fn generate_into_cache(&self, referee: &mut Referee, seed: u64, key: &Key) -> Result<PathBuf> {
        // Both are built first, because one cache entry cannot be made while another is.
        let problem = referee.problem;
        let build_reference = || self.program(&Solution::reference(problem)?);
        let (rules_built, _) = both(self.jobs, || referee.rules.prepare(), build_reference);
        rules_built?;
        // This finds that build in the cache, or reports why it failed.
        referee.reference()?;

        let cache = &self.tools.cache;
        let Ok(folder) = cache.entry::<Infallible>(key, |folder| {
            let table = make_table(referee, seed)?;
            cache.write(&folder.join(TABLE_FILE), table)?;
            Ok(Ok(()))
        })?;
        Ok(folder)
    }
}

fn cache_key(problem: &Problem, seed: u64) -> Result<Key> {
    let Problem { signature, compare, constraints, kinds, generated, .. } = problem;
    let settings = format!("{signature:?} {compare:?} {constraints:?} {kinds:?} {generated:?} {seed}");
    let rules = problem.rules.as_ref().map_or("", |rules| &rules.text);
    let reference = problem.reference_source()?;
    Ok(Key::of_computed(&["generated cases", &settings, rules, &reference.text].map(str::as_bytes)))
}

fn make_table(referee: &mut Referee, seed: u64) -> Result<String> {
    let problem = referee.problem;
    let mut table = String::new();
    // By hash, because inputs may be large.
    let mut inputs_seen = HashSet::new();
    for recipe in &problem.generated {
        let requests = requests(recipe, &kinds_for(problem, recipe)?, seed);
        let mut cases = Vec::new();
        for (request, input) in requests.iter().zip(referee.draw(&requests)?) {
            let is_new = inputs_seen.insert(blake3::hash(input.as_bytes()));
            if is_new {
                cases.push(unanswered_case(recipe, inputs_seen.len(), request.kind, &input));
            }
        }
        let inputs: Vec<&str> = cases.iter().map(|case| &*case.input).collect();
        let answers = referee.answers(&inputs)?;
        for (mut case, (answer, usage)) in cases.into_iter().zip(answers) {
            case.expected.push(answer);
            write!(table, "{} {} {}", usage.time.as_nanos(), usage.memory, case.to_row())?;
        }
    }
    Ok(table)
}

fn read_row(row: &str) -> Option<(Case, Usage)> {
    let (nanoseconds, rest) = row.split_once(' ')?;
    let (memory, case) = rest.split_once(' ')?;
    let usage = Usage { time: Duration::from_nanos(nanoseconds.parse().ok()?), memory: memory.parse().ok()? };
    Some((Case::from_row(case)?, usage))
}

fn unanswered_case(recipe: &Recipe, number: usize, kind: &str, input: &str) -> Case {
    let name = format!("generated-{number}-{}-{kind}", recipe.size.name());
    let weight = recipe.weight.map_or(1.0, |weight| weight.0);
    Case { hidden: true, generated: Some(recipe.size), weight, ..Case::unanswered(&name, input) }
}

/// The kind that a recipe names, or else all that the problem has.
fn kinds_for<'a>(problem: &'a Problem, recipe: &'a Recipe) -> Result<Vec<&'a str>> {
    let kinds = kinds_of(problem);
    let Some(kind) = recipe.kind.as_deref() else { return Ok(kinds) };
    if !kinds.contains(&kind) {
        let advice = did_you_mean(kind, kinds.iter().copied());
        bail!("{}: generated: the kind `{kind}` is not one of {}{advice}", problem.path, kinds.join(", "));
    }
    Ok(vec![kind])
}

/// The kinds take turns.
fn requests<'k>(recipe: &Recipe, kinds: &[&'k str], seed: u64) -> Vec<InputRequest<'k>> {
    let count = recipe.count.map_or(kinds.len(), usize::from);
    let request = |index: usize| InputRequest {
        kind: kinds[index % kinds.len()],
        scale: scale(recipe.size, index, count),
        seed: input_seed(recipe, seed, index),
    };
    (0..count).map(request).collect()
}

/// Of the input at `index`, among the `count` of one recipe.
fn scale(size: Size, index: usize, count: usize) -> Scale {
    match size {
        // Too few to spend any on the least sizes.
        Size::Small if count < 10 => Scale::UpTo(LARGEST_SMALL_SIZE),
        // From the least legal size up, so that the first case to fail is a small one.
        Size::Small => {
            let size = (1 + 14 * index / count).min(LARGEST_SMALL_SIZE);
            // The first two go one lower, so that an empty input is tried where it is legal.
            Scale::UpTo(if index < 2 { size - 1 } else { size })
        }
        // From 20 to 300, with more of them at the lower end.
        Size::Medium => Scale::UpTo(20 + 280 * (index + 1).pow(2) / count.pow(2)),
        Size::Largest => Scale::Largest,
    }
}

/// Marks depend on generated cases, so the text that is hashed must not change.
fn input_seed(recipe: &Recipe, seed: u64, index: usize) -> u64 {
    let text = format!("{seed} {} {} {:?} {index}", recipe.seed, recipe.size as u8, recipe.kind);
    let hash = blake3::hash(text.as_bytes());
    u64::from_le_bytes(std::array::from_fn(|byte| hash.as_bytes()[byte]))
}
