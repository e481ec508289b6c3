//! The cases that a command judges on, each with its expected answer.

use super::draw::InputRequest;
use super::{Judge, Referee, Usage};
use crate::cache::Key;
use crate::concurrency::both;
use crate::workspace::Solution;
use anyhow::{Result, ensure};
use judge_model::inputs::{Scale, kinds_of};
use judge_model::problem::file::{Recipe, Size};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::did_you_mean;
use std::collections::HashSet;
use std::convert::Infallible;
use std::fmt::Write;
use std::sync::Arc;
use std::time::Duration;

#[derive(Clone, Default)]
pub struct Suite {
    pub cases: Vec<Case>,
    /// The reference's worst case.
    pub reference: Option<Usage>,
}

impl Judge {
    /// These cases, with the reference's answers where they have none.
    pub fn suite_of(&self, problem: &Arc<Problem>, mut cases: Vec<Case>) -> Result<Suite> {
        ensure!(!cases.is_empty(), "{} has no case to judge on; add one with `judge add {}`", problem.path, problem.id);
        self.referee(problem).complete(&mut cases)?;
        Ok(Suite { cases, reference: None })
    }

    /// Every written case, then the generated ones. Another `seed` gives other generated cases.
    pub fn full_suite(&self, problem: &Arc<Problem>, seed: u64) -> Result<Suite> {
        let mut suite = Suite { cases: problem.cases.clone(), reference: None };
        let mut referee = self.referee(problem);
        if !problem.generated.is_empty() {
            let generated = self.generated(problem, &mut referee, seed)?;
            let names: HashSet<&str> = problem.cases.iter().map(|case| &*case.name).collect();
            let rename =
                |case: Case| if names.contains(&*case.name) { Case { name: case.name + "'", ..case } } else { case };
            suite.cases.extend(generated.cases.into_iter().map(rename));
            suite.reference = generated.reference;
        } else if problem.reference.is_some() {
            // Only the figures are wanted here, so a reference that cannot give them stops nothing.
            let answers = referee.answers(&Vec::from_iter(problem.cases.iter().map(|case| &*case.input)));
            suite.reference = answers.ok().map(|answers| Usage::worst(answers.into_iter().map(|(_, usage)| usage)));
        }
        ensure!(
            !suite.cases.is_empty(),
            "{} has no case to judge on; add one with `judge add {}`",
            problem.path,
            problem.id
        );
        ensure!(
            suite.cases.iter().any(|case| case.weight > 0.0),
            "{}: every case has weight 0; give one a weight",
            problem.path
        );
        referee.complete(&mut suite.cases)?;
        Ok(suite)
    }

    fn generated(&self, problem: &Arc<Problem>, referee: &mut Referee, seed: u64) -> Result<Suite> {
        let Problem { signature, compare, constraints, kinds, generated, .. } = &**problem;
        let recipe = format!("{signature:?} {compare:?} {constraints:?} {kinds:?} {generated:?} {seed}");
        let (rules, reference) = (problem.rules.as_ref().map_or("", |rules| &rules.text), problem.reference_source()?);
        let key = Key::of_computed(&["generated cases", &recipe, rules, &reference.text].map(str::as_bytes));
        let cache = &self.tools.cache;
        let folder = match cache.find(&key) {
            Some(folder) => folder,
            None => {
                // Both are built first, because one cache entry cannot be made while another is.
                let build_reference = || self.program(&Solution::reference(problem)?);
                let (rules_built, _) = both(self.jobs, || referee.rules.prepare(), build_reference);
                rules_built?;
                referee.reference()?;
                let Ok(folder) = cache.entry(&key, |folder| {
                    cache.write(&folder.join("cases"), make(problem, referee, seed)?).map(Ok::<_, Infallible>)
                })?;
                folder
            }
        };
        let table = std::fs::read_to_string(folder.join("cases")).map_err(|error| cache.failure(error))?;
        let (cases, usages): (Vec<Case>, Vec<Usage>) = table.lines().filter_map(read_row).unzip();
        Ok(Suite { cases, reference: Some(Usage::worst(usages)) })
    }
}

fn requests<'k>(recipe: &'k Recipe, kinds: &[&'k str], seed: u64) -> Vec<InputRequest<'k>> {
    let kinds = recipe.kind.as_deref().map_or(kinds.to_vec(), |kind| vec![kind]);
    let count = recipe.count.map_or(kinds.len(), usize::from);
    let request = |index: usize| {
        let scale = match recipe.size {
            // From the least legal size up, so that the first case to fail is a small one.
            Size::Small => {
                Scale::UpTo(if count < 10 { 12 } else { (1 + 14 * index / count).min(12) - usize::from(index < 2) })
            }
            Size::Medium => Scale::UpTo(20 + 280 * (index + 1) * (index + 1) / (count * count)),
            Size::Largest => Scale::Largest,
        };
        let mixed = blake3::hash(
            format!("{seed} {} {:?} {:?} {index}", recipe.seed, recipe.size as u8, recipe.kind).as_bytes(),
        );
        InputRequest {
            kind: kinds[index % kinds.len()],
            scale,
            seed: mixed.as_bytes().first_chunk().copied().map_or(0, u64::from_le_bytes),
        }
    };
    (0..count).map(request).collect()
}

/// A case to a line, after what the reference used on it.
fn make(problem: &Problem, referee: &mut Referee, seed: u64) -> Result<String> {
    let (kinds, mut table, mut seen) = (kinds_of(problem), String::new(), HashSet::new());
    for recipe in &problem.generated {
        if let Some(kind) = recipe.kind.as_deref().filter(|kind| !kinds.contains(kind)) {
            let advice = did_you_mean(kind, kinds.iter().copied());
            anyhow::bail!("{}: generated: the kind `{kind}` is not one of {}{advice}", problem.path, kinds.join(", "));
        }
        let requests = requests(recipe, &kinds, seed);
        let inputs = referee.draw(&requests)?;
        let first_number = seen.len() + 1;
        let fresh: Vec<(&InputRequest, &str)> = requests
            .iter()
            .zip(&inputs)
            .filter(|(_, input)| seen.insert(blake3::hash(input.as_bytes())))
            .map(|(request, input)| (request, &**input))
            .collect();
        let answers = referee.answers(&Vec::from_iter(fresh.iter().map(|(_, input)| *input)))?;
        for (number, ((request, input), (answer, usage))) in (first_number..).zip(fresh.into_iter().zip(answers)) {
            let case = Case {
                expected: vec![answer],
                hidden: true,
                generated: Some(recipe.size),
                weight: recipe.weight.map_or(1.0, |weight| weight.0),
                ..Case::unanswered(&format!("generated-{number}-{}-{}", recipe.size.name(), request.kind), input)
            };
            write!(table, "{} {} {}", usage.time.as_nanos(), usage.memory, case.to_row())?;
        }
    }
    Ok(table)
}

fn read_row(row: &str) -> Option<(Case, Usage)> {
    let [nanos, memory, case] = Vec::from_iter(row.splitn(3, ' '))[..] else { return None };
    Some((
        Case::from_row(case)?,
        Usage { time: Duration::from_nanos(nanos.parse().ok()?), memory: memory.parse().ok()? },
    ))
}
