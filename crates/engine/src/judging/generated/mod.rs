//! A problem's generated cases: made from its constraints, answered by its reference, and kept in the cache.
//!
//! They come in three parts: those of its `recipes`, the `sweep` of small inputs, and the largest inputs in `shapes`.
//! The cache holds a table for each, with a case to a line, after how the reference fared on it.

mod admit;
mod answer_class;
mod markers;
mod recipes;
mod shapes;
mod sweep;

pub(super) use answer_class::Stub;

use super::patience::Row;
use super::{Judge, Referee, Suite, Usage};
use crate::cache::Key;
use crate::concurrency::{Cancel, both, in_order};
use crate::language::rules_for_key;
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::file::{Recipe, Size};
use judge_model::problem::{Case, Problem};
use std::convert::Infallible;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

struct Part {
    file: &'static str,
    make: fn(&mut Referee, u64) -> Result<Vec<Row>>,
}

const PARTS: [Part; 3] = [
    Part { file: "recipes", make: |referee, seed| referee.cases_of_recipes(seed) },
    Part { file: "shapes", make: |referee, seed| referee.cases_in_shapes(seed) },
    Part { file: "sweep", make: |referee, seed| referee.members_of_sweep(seed) },
];

impl Judge {
    pub(super) fn generated_suite(&self, referee: &mut Referee, seed: u64) -> Result<Suite> {
        let key = cache_key(referee.problem, seed, self.time_scale)?;
        let folder = match self.tools.cache.find(&key) {
            Some(folder) => folder,
            None => self.generate_into_cache(referee, seed, &key)?,
        };
        let mut suite = Suite::default();
        let [recipes, shapes, members] = PARTS.map(|part| self.read_table(&folder.join(part.file), &mut suite));
        suite.cases = recipes?;
        // The sweep goes before the largest cases, so that the first failure is a small one.
        let is_largest = |case: &Case| case.generated == Some(Size::Largest);
        let position = suite.cases.iter().position(is_largest).unwrap_or(suite.cases.len());
        suite.cases.splice(position..position, sweep_of(referee.problem, members?));
        suite.cases.extend(shapes?);
        // The figures of a reference that left some cases out would be nothing to compare with.
        if referee.problem.reference.is_none() || suite.cases.iter().any(|case| case.expected.is_empty()) {
            suite.reference = None;
        }
        Ok(suite)
    }

    /// The cases on which the reference did not fail. What the table says of the reference goes into `suite`.
    fn read_table(&self, path: &Path, suite: &mut Suite) -> Result<Vec<Case>> {
        let table = std::fs::read_to_string(path).map_err(|error| self.tools.cache.failure(error))?;
        let mut cases = Vec::new();
        for Row { case, usage, reference_failed } in table.lines().filter_map(read_row) {
            if reference_failed {
                if suite.unanswered.as_ref().is_none_or(|input| case.input.len() < input.len()) {
                    suite.unanswered = Some(case.input);
                }
                continue;
            }
            if !case.expected.is_empty() {
                suite.reference = Some(Usage::worst([usage, suite.reference.unwrap_or_default()]));
            }
            cases.push(case);
        }
        Ok(cases)
    }

    fn generate_into_cache(&self, referee: &mut Referee, seed: u64, key: &Key) -> Result<PathBuf> {
        let problem = referee.problem;
        recipes::ensure_affordable(problem)?;
        // Both are built first, because one cache entry cannot be made while another is.
        let build_reference = || self.program(&Solution::reference(problem)?);
        let (rules_built, _) = both(self.jobs, || referee.rules.prepare(), build_reference);
        rules_built?;
        // This finds that build in the cache, or reports why it failed.
        if problem.reference.is_some() || problem.imported.is_none() {
            referee.reference()?;
        }

        let Ok(folder) = self.tools.cache.entry::<Infallible>(key, |folder| {
            let mut result = Ok(());
            // The later parts pass over failures, and would start a broken reference anew for each of their inputs.
            let abandoned = Cancel::default();
            let write = |part: &Part| {
                let mut referee = self.referee(problem);
                referee.abandoned = abandoned.clone();
                self.write_table(&mut referee, seed, part, folder)
            };
            in_order(self.jobs, &PARTS, write, |_, written| {
                if result.is_ok() && written.is_err() {
                    result = written;
                    abandoned.cancel();
                }
            });
            result.map(Ok)
        })?;
        Ok(folder)
    }

    fn write_table(&self, referee: &mut Referee, seed: u64, part: &Part, folder: &Path) -> Result<()> {
        let mut table = String::new();
        for Row { case, usage, reference_failed } in (part.make)(referee, seed)? {
            write!(table, "{reference_failed} {} {} {}", usage.time.as_nanos(), usage.memory, case.to_row())?;
        }
        // A part passes over some failures, so one that was called off may look whole.
        self.tools.cancel.check()?;
        self.tools.cache.write(&folder.join(part.file), table)
    }
}

fn cache_key(problem: &Arc<Problem>, seed: u64, time_scale: f64) -> Result<Key> {
    let Problem { signature, compare, constraints, kinds, generated, sweep, complete_constraints, goal, .. } =
        &**problem;
    let settings = format!(
        "{signature:?} {compare:?} {constraints:?} {kinds:?} {generated:?} {sweep} {complete_constraints} {goal:?} {seed}"
    );
    let rules = rules_for_key(problem);
    let mut answers = String::new();
    if problem.imported.is_some() {
        // More time gets more answers from a slow reference.
        answers = format!("imported {time_scale} {:?} ", problem.limits);
    }
    if problem.reference.is_some() || problem.imported.is_none() {
        answers += &Solution::reference(problem)?.source.whole_text();
    }
    Ok(Key::of_computed(&["generated cases", &settings, &rules, &answers].map(str::as_bytes)))
}

fn read_row(row: &str) -> Option<Row> {
    let (reference_failed, rest) = row.split_once(' ')?;
    let (nanoseconds, rest) = rest.split_once(' ')?;
    let (memory, case) = rest.split_once(' ')?;
    let usage = Usage { time: Duration::from_nanos(nanoseconds.parse().ok()?), memory: memory.parse().ok()? };
    Some(Row { case: Case::from_row(case)?, usage, reference_failed: reference_failed.parse().ok()? })
}

fn sweep_of(problem: &Problem, members: Vec<Case>) -> Option<Case> {
    let first = members.first()?.clone();
    let weight = least_weight(&problem.generated);
    Some(Case {
        name: "generated-sweep".into(),
        generated: Some(Size::Small),
        weight,
        members: members.into(),
        ..first
    })
}

fn weight_of(recipe: &Recipe) -> f64 {
    recipe.weight.map_or(1.0, |weight| weight.0)
}

/// For the cases that no recipe names, which should not outweigh those that one does.
fn least_weight<'a>(recipes: impl IntoIterator<Item = &'a Recipe>) -> f64 {
    recipes.into_iter().map(weight_of).reduce(f64::min).unwrap_or(1.0)
}
