//! The inputs that `profile.rs` measures on: every kind at each size, from tiny to the largest legal.

use super::Referee;
use super::draw::{InputRequest, NoLegalInput};
use anyhow::Result;
use judge_model::inputs::{Scale, goal_n, kinds_of, least_elements};
use judge_model::problem::{Group, Problem};

/// Larger inputs cost much and show nothing new.
const LARGEST_SIZE: usize = 1 << 16;
/// The same, for an input of lone numbers, which is small however large they are.
const LARGEST_NUMBER: usize = 1 << 31;

const LARGEST_AT_A_GLANCE: usize = 1200;

/// How far the sizes go.
#[derive(Clone, Copy)]
pub enum Reach {
    Glance,
    Largest,
}

pub struct SizedInput {
    /// The n of the problem's goal.
    pub n: f64,
    pub text: String,
}

/// The inputs that were drawn at one size.
pub type SizeGroup = Vec<SizedInput>;

impl Referee<'_> {
    /// Each group reaches a greater n than the one before.
    pub(super) fn growing_inputs(&mut self, reach: Reach) -> Result<Vec<SizeGroup>> {
        let problem = self.problem;
        let mut kinds = kinds_of(problem);
        // A thin board meets its bound on one side long before n does, which would bend the curve.
        kinds.retain(|kind| !["wide", "tall"].contains(kind));
        let mut groups = Vec::new();
        let mut greatest_n = 0.0;
        let mut sizes_without_growth = 0;
        for size in sizes(problem, reach) {
            self.judge.tools.cancel.check()?;
            // Some sizes have no legal input; an odd length of brackets, say.
            let inputs = match self.draw(&requests(&kinds, size)) {
                Err(error) if error.is::<NoLegalInput>() => continue,
                drawn => drawn?,
            };
            let group: SizeGroup = inputs.into_iter().filter_map(|text| with_size(problem, text)).collect();
            let n = group.iter().map(|input| input.n).fold(0.0, f64::max);
            if n > greatest_n {
                greatest_n = n;
                sizes_without_growth = 0;
                groups.push(group);
                continue;
            }
            sizes_without_growth += 1;
            let has_met_constraints = sizes_without_growth > 2 && size as f64 > 2.0 * greatest_n;
            if has_met_constraints {
                break;
            }
        }
        if groups.is_empty() {
            // This brings out the reason.
            self.draw(&[InputRequest { kind: kinds[0], scale: Scale::Exactly(8), seed: 0 }])?;
        }
        Ok(groups)
    }
}

/// Close together while small, where exponential growth must show itself; then doubling.
fn sizes(problem: &Problem, reach: Reach) -> Vec<usize> {
    let largest = match reach {
        _ if takes_only_numbers(problem) => LARGEST_NUMBER,
        Reach::Glance => LARGEST_AT_A_GLANCE,
        Reach::Largest => LARGEST_SIZE,
    };
    let mut sizes = Vec::new();
    let mut size = 2;
    while size <= largest {
        sizes.push(size);
        size += if size < 1024 { (size * 2 / 5).max(1) } else { size };
    }
    // Where every input is large, each of the smaller sizes would cost as much and give the same.
    let least = least_elements(&problem.constraints);
    if least > LARGEST_AT_A_GLANCE {
        sizes.retain(|&size| 2 * size >= least);
    }
    sizes
}

fn takes_only_numbers(problem: &Problem) -> bool {
    let has_only_scalars = |group: &Group| group.params.iter().all(|(_, domain)| domain.parts.is_empty());
    !problem.constraints.is_design && problem.constraints.groups.iter().all(has_only_scalars)
}

fn requests<'k>(kinds: &[&'k str], size: usize) -> Vec<InputRequest<'k>> {
    // Few inputs are a poor sample of the worst case, and small ones are cheap.
    let repeats = if size < 200 { 3 } else { 1 };
    let request = |(kind, seed)| InputRequest { kind, scale: Scale::Exactly(size), seed };
    kinds.repeat(repeats).into_iter().zip(0..).map(request).collect()
}

fn with_size(problem: &Problem, text: String) -> Option<SizedInput> {
    let input = problem.signature.parse_input(&text).ok()?;
    Some(SizedInput { n: goal_n(problem, &input), text })
}
