//! The largest inputs in every shape that the model knows.

use super::{Row, least_weight};
use crate::judging::Referee;
use crate::judging::draw::{InputRequest, nth_random, optional};
use anyhow::Result;
use judge_model::inputs::{Scale, Shape, shapes_of};
use judge_model::problem::file::{Recipe, Size};
use judge_model::value::Value;
use judge_runtime::Random;
use std::collections::HashSet;

/// The shapes end once their inputs cost this much, which is about thirty lists of 100,000 small numbers.
const MOST_COST: usize = 16 << 20;
/// An input costs its bytes, and this many more for each bracket and quote, because rows and strings are allocated.
const COST_OF_OPENING: usize = 20;
const MOST_ANSWER_BYTES: usize = 8 << 20;
/// Keeps these random numbers apart from the sweep's.
const SERIES: u64 = 1 << 40;

impl Referee<'_> {
    /// A problem whose recipes name the kind of each largest input has chosen them all itself, and gets no more.
    pub(super) fn cases_in_shapes(&mut self, seed: u64) -> Result<Vec<Row>> {
        let is_open = |recipe: &&Recipe| recipe.size == Size::Largest && recipe.kind.is_none();
        let recipes: Vec<&Recipe> = self.problem.generated.iter().filter(is_open).collect();
        if recipes.is_empty() {
            return Ok(Vec::new());
        }
        let (names, inputs): (Vec<String>, Vec<String>) = self.shaped_inputs(seed)?.into_iter().unzip();
        let inputs: Vec<&str> = inputs.iter().map(String::as_str).collect();
        let mut rows = self.try_answers(&inputs, Size::Largest, MOST_ANSWER_BYTES)?;
        let weight = least_weight(recipes);
        for (Row { case, .. }, name) in rows.iter_mut().zip(names) {
            case.name = format!("generated-largest-{name}");
            case.generated = Some(Size::Largest);
            case.weight = weight;
        }
        Ok(rows)
    }

    /// The name of each shape that has a legal input, and that input.
    fn shaped_inputs(&mut self, seed: u64) -> Result<Vec<(String, String)>> {
        let mut random = nth_random(seed, SERIES);
        let request = InputRequest { kind: "random", scale: Scale::Largest, seed: random.bits() };
        let Some(drawn) = optional(self.draw(&[request]))? else { return Ok(Vec::new()) };
        let base = self.problem.signature.parse_input(&drawn[0])?;
        let mut inputs = Vec::new();
        let mut seen = HashSet::new();
        let mut cost = 0;
        for shape in shapes_of(self.problem, &base) {
            if let Some(input) = self.legal_input_in(&shape, &base, &mut random)?
                && seen.insert(blake3::hash(input.as_bytes()))
            {
                cost += input.len() + COST_OF_OPENING * input.bytes().filter(|byte| b"[\"".contains(byte)).count();
                inputs.push((shape.name, input));
            }
            if cost > MOST_COST {
                break;
            }
        }
        Ok(inputs)
    }

    fn legal_input_in(&mut self, shape: &Shape, base: &[Value], random: &mut Random) -> Result<Option<String>> {
        let proposal = shape.with_new_values(self.problem, base, random);
        if let Some(input) = self.admit(proposal.as_slice(), random)?.pop().flatten() {
            return Ok(Some(input));
        }
        let proposal = shape.with_same_values(self.problem, base);
        Ok(self.admit(proposal.as_slice(), random)?.pop().flatten())
    }
}
