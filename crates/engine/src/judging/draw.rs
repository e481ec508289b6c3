//! Draws random inputs that both the constraints and the rules file allow.

use super::Referee;
use anyhow::{Result, anyhow, bail};
use judge_model::inputs::{Scale, generate, kinds_of};
use judge_model::value::list_text;
use judge_runtime::Random;

/// A wish for a generated input.
#[derive(Clone, Copy)]
pub struct InputRequest<'k> {
    pub kind: &'k str,
    pub scale: Scale,
    pub seed: u64,
}

impl Referee<'_> {
    /// A legal input for each order. A kind that keeps coming out illegal gives way to the others.
    pub(super) fn draw(&mut self, requests: &[InputRequest]) -> Result<Vec<String>> {
        let (problem, kinds) = (self.problem, kinds_of(self.problem));
        let mut inputs: Vec<Option<String>> = vec![None; requests.len()];
        let mut complaint = String::new();
        for attempt in 0.. {
            let open: Vec<usize> = (0..requests.len()).filter(|&index| inputs[index].is_none()).collect();
            let patience = |request: &InputRequest| if matches!(request.scale, Scale::UpTo(_)) { 20 } else { 2 };
            if let Some(request) =
                open.iter().map(|&index| &requests[index]).find(|request| attempt > 20 * patience(request))
            {
                let scale = if request.scale == Scale::Largest { "largest" } else { "small or medium" };
                bail!(
                    "{}: no legal input of {scale} size came out; make `generate` in its rules file see to this: {complaint}",
                    problem.path
                );
            }
            if open.is_empty() {
                break;
            }
            let mut drafts: Vec<(u64, &str, String)> = Vec::new();
            let mut violations = Vec::new();
            for request in open.iter().map(|&index| &requests[index]) {
                let mut random = Random::new(Random::new(request.seed).bits().wrapping_add(attempt));
                let kind = if attempt < patience(request) { request.kind } else { random.pick(&kinds) };
                // The least sizes may have no legal input at all.
                let scale = if let Scale::UpTo(size) = request.scale {
                    Scale::UpTo(size.max((attempt as usize / 10).min(8)))
                } else {
                    request.scale
                };
                let draft = generate(&problem.constraints, kind, scale, &mut random);
                violations.push(if self.rules.defines("generate") {
                    None
                } else {
                    problem.constraints.violation(&draft)
                });
                drafts.push((random.bits(), kind, list_text(&draft)));
            }
            let mut made: Vec<String> = Vec::new();
            if self.rules.defines("generate") {
                for (text, violation) in self.rules.generate(&drafts)?.iter().zip(&mut violations) {
                    let input = problem
                        .signature
                        .parse_input(text)
                        .map_err(|fault| anyhow!("{}: `generate` made a bad value: {fault}", problem.path))?;
                    *violation = problem.constraints.violation(&input);
                    made.push(list_text(&input));
                }
            } else {
                made.extend(drafts.into_iter().map(|(_, _, draft)| draft));
            }
            let within: Vec<&str> = made
                .iter()
                .zip(&violations)
                .filter(|(_, violation)| violation.is_none())
                .map(|(input, _)| &**input)
                .collect();
            let mut by_rules = self.rules.validate(&within)?.into_iter();
            for ((index, input), violation) in open.into_iter().zip(made).zip(violations) {
                match violation.or_else(|| by_rules.next().flatten()) {
                    Some(violation) => complaint = violation,
                    None => inputs[index] = Some(input),
                }
            }
        }
        Ok(inputs.into_iter().flatten().collect())
    }
}
