//! The cases that a problem's recipes ask for.

use super::answer_class::{AnswerClass, Stub};
use super::{Row, weight_of};
use crate::judging::Referee;
use crate::judging::draw::{InputRequest, ensure_can_generate, nth_random, optional};
use anyhow::{Result, bail};
use judge_model::inputs::{MOST_ELEMENTS, Scale, generate, kinds_of};
use judge_model::problem::file::{Recipe, Size};
use judge_model::problem::{Case, Problem};
use judge_model::support::text::did_you_mean;
use judge_model::value::Value;
use std::collections::HashSet;

pub(super) const LARGEST_SMALL_SIZE: usize = 12;
/// How often a case that a stub would pass is drawn again.
const REDRAWS: u64 = 12;
/// Among fewer cases than this, the commonest answer means nothing.
const ENOUGH_TO_VARY: usize = 10;

const MOST_ELEMENTS_IN_ALL: usize = 100 * MOST_ELEMENTS;
/// However small its input, a case takes as much memory as this many elements.
const COST_OF_A_CASE: usize = 200;

/// A case before it has a number.
struct Drawn<'k> {
    request: InputRequest<'k>,
    row: Row,
    class: AnswerClass,
}

/// By hash, because inputs may be large.
type InputsSeen = HashSet<blake3::Hash>;

impl Referee<'_> {
    pub(super) fn cases_of_recipes(&mut self, seed: u64) -> Result<Vec<Row>> {
        let problem = self.problem;
        let mut rows = Vec::new();
        let mut seen = InputsSeen::new();
        for recipe in &problem.generated {
            let kinds = kinds_for(problem, recipe)?;
            let requests = requests(recipe, &kinds, seed);
            let mut drawn: Vec<Drawn> =
                self.draw_and_answer(&requests, recipe.size, &mut seen)?.into_iter().flatten().collect();
            if recipe.size != Size::Largest && drawn.len() >= ENOUGH_TO_VARY {
                self.replace_uninformative(&mut drawn, recipe.size, &kinds, &mut seen)?;
            }
            for Drawn { request, row, .. } in drawn {
                let name = format!("generated-{}-{}-{}", rows.len() + 1, recipe.size.name(), request.kind);
                let case =
                    Case { name, hidden: true, generated: Some(recipe.size), weight: weight_of(recipe), ..row.case };
                rows.push(Row { case, ..row });
            }
        }
        Ok(rows)
    }

    /// None for each input that was seen before, or that an imported problem has no legal draft for.
    fn draw_and_answer<'k>(
        &mut self,
        requests: &[InputRequest<'k>],
        size: Size,
        seen: &mut InputsSeen,
    ) -> Result<Vec<Option<Drawn<'k>>>> {
        let inputs = match self.problem.imported {
            Some(_) => self.draw_some(requests)?.inputs,
            None => self.draw(requests)?.into_iter().map(Some).collect(),
        };
        let present = inputs.iter().enumerate().filter_map(|(index, input)| Some((index, input.as_deref()?)));
        let (new, new_inputs): (Vec<usize>, Vec<&str>) =
            present.filter(|(_, input)| seen.insert(blake3::hash(input.as_bytes()))).unzip();
        let mut drawn: Vec<Option<Drawn>> = requests.iter().map(|_| None).collect();
        for (index, row) in new.into_iter().zip(self.rows_of(&new_inputs, size)?) {
            drawn[index] = Some(Drawn { request: requests[index], class: self.answer_class(&row.case), row });
        }
        Ok(drawn)
    }

    fn rows_of(&mut self, inputs: &[&str], size: Size) -> Result<Vec<Row>> {
        if self.problem.imported.is_some() {
            return self.answers_in_time(inputs, size);
        }
        let mut rows = Vec::new();
        for (input, (answer, usage)) in inputs.iter().zip(self.answers(inputs)?) {
            let case = Case { expected: vec![answer], ..Case::unanswered("", input) };
            rows.push(Row { case, usage, reference_failed: false });
        }
        Ok(rows)
    }

    /// Draws again the cases that a stub would pass, until it passes few. The first of them stay, being the edge cases.
    fn replace_uninformative<'k>(
        &mut self,
        drawn: &mut [Drawn<'k>],
        size: Size,
        kinds: &[&'k str],
        seen: &mut InputsSeen,
    ) -> Result<()> {
        for round in 1..=REDRAWS {
            if self.too_slow_at.is_some() || !self.problem.knows_answers() {
                break;
            }
            let Some(stub) = Stub::best_among(drawn.iter().map(|case| case.class)) else { break };
            let tolerated = if self.answers_yes_or_no() { drawn.len().div_ceil(2) } else { drawn.len() / 4 };
            let passed = (0..drawn.len()).filter(|&index| drawn[index].class == stub.class);
            let surplus: Vec<usize> = passed.skip(tolerated).collect();
            let requests: Vec<InputRequest> =
                surplus.iter().map(|&index| redrawn(drawn[index].request, round, kinds)).collect();
            // The recipe is met already, so a draw that fails only ends the search.
            let Some(replacements) = optional(self.draw_and_answer(&requests, size, seen))? else { break };
            for (index, replacement) in surplus.into_iter().zip(replacements) {
                if let Some(replacement) =
                    replacement.filter(|new| new.class != stub.class && !new.row.case.expected.is_empty())
                {
                    drawn[index] = replacement;
                }
            }
        }
        Ok(())
    }
}

/// Refuses recipes that would fill the memory, before any is begun. One draft of each tells the size of its inputs.
pub(super) fn ensure_affordable(problem: &Problem) -> Result<()> {
    ensure_can_generate(problem)?;
    let mut elements = 0;
    for (index, recipe) in problem.generated.iter().enumerate() {
        let kinds = kinds_for(problem, recipe)?;
        let count = recipe.count.map_or(kinds.len(), usize::from);
        // So few of even the largest inputs need no estimate.
        if problem.generated.len() * count * MOST_ELEMENTS <= MOST_ELEMENTS_IN_ALL / 2 {
            continue;
        }
        let draft =
            generate(&problem.constraints, kinds[0], scale(recipe.size, count - 1, count), &mut nth_random(0, 0));
        let each: usize = draft.iter().map(Value::elements).sum();
        elements += count * each.max(COST_OF_A_CASE);
        if elements > MOST_ELEMENTS_IN_ALL {
            bail!(
                "{}: generated[{index}]: a `count` of {count} {} cases, of about {each} elements each, takes the \
                 generated cases over {MOST_ELEMENTS_IN_ALL} elements in all; give `generated` a lower `count`, \
                 or tighten the constraints",
                problem.path,
                recipe.size.name()
            );
        }
    }
    Ok(())
}

/// Some kinds and the least sizes have only one answer, so later rounds leave them.
fn redrawn<'k>(request: InputRequest<'k>, round: u64, kinds: &[&'k str]) -> InputRequest<'k> {
    let mut random = nth_random(request.seed, u64::MAX - round);
    let kind = if round <= 2 { request.kind } else { random.pick(kinds) };
    let scale = match request.scale {
        Scale::UpTo(size) => Scale::UpTo(size.max(LARGEST_SMALL_SIZE.min(size + round as usize))),
        scale => scale,
    };
    InputRequest { kind, scale, seed: random.bits() }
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
