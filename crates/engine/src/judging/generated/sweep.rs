//! Makes the sweep: thousands of small inputs, which count as one case.
//!
//! It is filled in stages, each with a share of the count. Every budget counts inputs or bytes, and none time.

use super::Row;
use super::answer_class::AnswerClass;
use super::recipes::LARGEST_SMALL_SIZE;
use crate::judging::Referee;
use crate::judging::draw::nth_random;
use crate::judging::rules::Draft;
use anyhow::Result;
use judge_model::inputs::{self, Scale, expected_work, kinds_of};
use judge_model::problem::file::Size;
use judge_model::problem::{Case, Problem};
use judge_model::value::{Value, list_text};
use judge_runtime::Random;
use std::collections::{BTreeMap, HashSet};

/// How many values the scalars take in each listing of the smallest inputs.
const VARIETIES: [usize; 4] = [1, 2, 3, 6];
/// Near misses of near misses go further than either.
const ROUNDS_OF_NEAR_MISSES: usize = 4;
/// The cost of an input is its bytes, and the steps that it is expected to take at this many to a byte.
const STEPS_A_BYTE: usize = 4;
/// A stage takes any number of inputs that cost this or less.
const CHEAP: usize = 400;
/// What a stage may spend on dearer inputs.
const PURSE: usize = 80_000;
const ANSWER_BYTES_A_STAGE: usize = 200_000;
const FIRST_FEW: usize = 100;
/// A stage stops proposing once it has made this many elements, which only a problem without small inputs reaches.
const ELEMENTS_A_STAGE: usize = 300_000;

pub(super) struct Sweeper<'a, 'r> {
    referee: &'a mut Referee<'r>,
    problem: &'r Problem,
    pub random: Random,
    pub rows: Vec<Row>,
    seen: HashSet<String>,
    /// The cheap inputs so far, from which others are made.
    parents: BTreeMap<AnswerClass, Vec<Vec<Value>>>,
    /// The keys of `parents`.
    classes: Vec<AnswerClass>,
}

/// A legal input, and the answer of the one that it was made from.
pub(super) struct Candidate {
    input: String,
    parent: Option<AnswerClass>,
}

impl Referee<'_> {
    pub(super) fn members_of_sweep(&mut self, seed: u64) -> Result<Vec<Row>> {
        let count = self.problem.sweep;
        let mut sweeper = Sweeper::new(self, nth_random(seed, 0));
        let constraints = &sweeper.problem.constraints;
        for variety in VARIETIES {
            sweeper.add_smallest(variety, if variety == 1 { count / 100 } else { count / 15 })?;
        }
        sweeper.add_random(count / 4, 2..=LARGEST_SMALL_SIZE)?;
        sweeper.add_random(count / 25, LARGEST_SMALL_SIZE..=80)?;
        sweeper.add_varied(count / 10, 2, |parent, random| inputs::with_spread(constraints, parent, random))?;

        let markers = inputs::common_markers(constraints);
        sweeper.add_varied(count / 10, 6, |parent, random| {
            inputs::with_marker(constraints, parent, &markers[random.below(markers.len())], random)
        })?;
        sweeper.add_varied(count / 10, 3, |parent, random| inputs::with_trap(constraints, parent, random))?;
        for _ in 0..ROUNDS_OF_NEAR_MISSES {
            sweeper.add_varied(count / 12, 4, |parent, random| inputs::near_miss(constraints, parent, random))?;
        }

        let mut rows = sweeper.rows;
        rows.sort_by_key(|row| row.case.input.len());
        Ok(rows)
    }
}

impl<'a, 'r> Sweeper<'a, 'r> {
    pub fn new(referee: &'a mut Referee<'r>, random: Random) -> Self {
        let problem = &**referee.problem;
        let (rows, seen, parents, classes) = Default::default();
        Self { referee, problem, random, rows, seen, parents, classes }
    }

    fn add_smallest(&mut self, variety: usize, quota: usize) -> Result<()> {
        // A rules file may refuse most of them.
        let tries = if self.referee.rules.defines("validate") { 5 } else { 1 };
        let proposals = inputs::smallest_inputs(&self.problem.constraints, variety, quota * tries);
        let legal = self.referee.admit(&proposals, &mut self.random)?;
        let candidates = legal.into_iter().flatten().take(quota).map(Candidate::orphan);
        for (row, _) in self.answered(candidates.collect())? {
            self.keep(row);
        }
        Ok(())
    }

    /// Twice the quota is drawn, so that no answer need have more than half of it.
    fn add_random(&mut self, quota: usize, sizes: std::ops::RangeInclusive<usize>) -> Result<()> {
        let kinds = kinds_of(self.problem);
        let mut drafts = Vec::new();
        let mut proposals = Vec::new();
        let mut elements = 0;
        for index in 0..2 * quota {
            let kind = self.random.pick(&kinds);
            let size = sizes.start() + self.random.below(sizes.end() - sizes.start() + 1);
            let input = inputs::generate(&self.problem.constraints, kind, Scale::UpTo(size), &mut self.random);
            elements += input.iter().map(Value::elements).sum::<usize>();
            // A rules file steers towards what its author thought of, so some inputs go round it.
            let goes_round = index % 3 == 2 && self.referee.knows_what_is_legal();
            if self.referee.rules.defines("generate") && !goes_round {
                drafts.push(Draft { seed: self.random.bits(), kind, input: list_text(&input) });
            } else if self.problem.constraints.violation(&input).is_none() {
                proposals.push(input);
            }
            if elements > ELEMENTS_A_STAGE {
                break;
            }
        }
        let mut legal = self.referee.admit_reshaped(&drafts)?;
        legal.extend(self.referee.admit(&proposals, &mut self.random)?);
        self.random.shuffle(&mut legal);

        let mut kept_of_class: BTreeMap<AnswerClass, usize> = BTreeMap::new();
        let full = self.rows.len() + quota;
        for (row, _) in self.answered(legal.into_iter().flatten().map(Candidate::orphan).collect())? {
            let kept = kept_of_class.entry(self.referee.answer_class(&row.case)).or_default();
            if *kept < quota / 2 && self.rows.len() < full {
                *kept += 1;
                self.keep(row);
            }
        }
        Ok(())
    }

    /// Varies `tries` inputs for each one of the quota. Those whose answer changes come first.
    pub fn add_varied(
        &mut self,
        quota: usize,
        tries: usize,
        mut vary: impl FnMut(&[Value], &mut Random) -> Option<Vec<Value>>,
    ) -> Result<()> {
        if self.classes.is_empty() {
            return Ok(());
        }
        let mut proposals = Vec::new();
        let mut parents = Vec::new();
        let mut elements = 0;
        for _ in 0..quota * tries {
            // Each answer has the same chance, which favours the inputs with a rare one.
            let class = self.random.pick(&self.classes);
            let family = &self.parents[&class];
            let Some(input) = vary(&family[self.random.below(family.len())], &mut self.random) else { continue };
            elements += input.iter().map(Value::elements).sum::<usize>();
            proposals.push(input);
            parents.push(Some(class));
            if elements > ELEMENTS_A_STAGE {
                break;
            }
        }
        let legal = self.referee.admit(&proposals, &mut self.random)?;
        let candidates =
            legal.into_iter().zip(parents).filter_map(|(input, parent)| Some(Candidate { input: input?, parent }));
        let (mut changed, mut same): (Vec<_>, Vec<_>) = self
            .answered(candidates.collect())?
            .into_iter()
            .partition(|(row, parent)| Some(self.referee.answer_class(&row.case)) != *parent);
        // A wrong solution may change its answer where the right one stays, so a third of the room is for those.
        changed.truncate(quota - same.len().min(quota / 3));
        same.truncate(quota - changed.len());
        for (row, _) in changed.into_iter().chain(same) {
            self.keep(row);
        }
        Ok(())
    }

    /// Those that are new and that the stage can afford, each with its parent's answer.
    fn answered(&mut self, mut candidates: Vec<Candidate>) -> Result<Vec<(Row, Option<AnswerClass>)>> {
        let mut purse = PURSE;
        candidates.retain(|Candidate { input, .. }| {
            let Some((_, cost)) = self.parse_with_cost(input) else { return false };
            let price = if cost <= CHEAP { 0 } else { cost };
            let is_taken = price <= purse && self.seen.insert(input.clone());
            if is_taken {
                purse -= price;
            }
            is_taken
        });
        let inputs: Vec<&str> = candidates.iter().map(|candidate| candidate.input.as_str()).collect();
        if inputs.is_empty() {
            return Ok(Vec::new());
        }
        let rows = self.referee.try_answers(&inputs, Size::Small, ANSWER_BYTES_A_STAGE)?;
        let mut answered = Vec::new();
        for (row, candidate) in rows.into_iter().zip(candidates) {
            if row.reference_failed {
                // It is never judged on, and tells `check` that the reference failed.
                self.rows.push(row);
            } else if !row.case.expected.is_empty() || !self.problem.knows_answers() {
                answered.push((row, candidate.parent));
            }
        }
        Ok(answered)
    }

    fn parse_with_cost(&self, text: &str) -> Option<(Vec<Value>, usize)> {
        let input = self.problem.signature.parse_input(text).ok()?;
        let cost = text.len() + expected_work(self.problem, &input) / STEPS_A_BYTE;
        Some((input, cost))
    }

    fn keep(&mut self, row: Row) {
        self.add_parent(&row.case);
        self.rows.push(row);
    }

    /// Where even the smallest input is dear, the first ones serve.
    pub fn add_parent(&mut self, case: &Case) {
        let Some((input, cost)) = self.parse_with_cost(&case.input) else { return };
        if cost > CHEAP && self.rows.len() > FIRST_FEW {
            return;
        }
        let class = self.referee.answer_class(case);
        if !self.parents.contains_key(&class) {
            self.classes.push(class);
        }
        self.parents.entry(class).or_default().push(input);
    }
}

impl Candidate {
    fn orphan(input: String) -> Self {
        Self { input, parent: None }
    }
}
