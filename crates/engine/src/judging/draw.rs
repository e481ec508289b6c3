//! Draws random inputs that both the constraints and the rules file allow.
//!
//! The model's generator makes a draft, the rules file may reshape it, and one that comes out illegal is drawn again.
//! Marks depend on generated cases, so a seed must keep giving the same input: the order of random draws is fixed.

use super::Referee;
use super::rules::Draft;
use anyhow::{Result, anyhow, bail};
use judge_model::inputs::{Scale, beyond_budget, conflict, generate, kinds_of};
use judge_model::problem::Problem;
use judge_model::support::{Exit, JudgeError};
use judge_model::value::{Value, list_text};
use judge_runtime::Random;

/// Large inputs are costly, so drawing ends once this much has come out with not one of them legal.
const MOST_WASTED_BYTES: usize = 200 << 20;

/// The error of a draw that went as it should, and gave nothing legal. At some sizes nothing is.
#[derive(Debug)]
pub(super) struct NoLegalInput(String);

impl std::fmt::Display for NoLegalInput {
    fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// Refuses constraints that nothing meets, or whose smallest input is more than the generator can make.
pub(super) fn ensure_can_generate(problem: &Problem) -> Result<()> {
    match conflict(&problem.constraints).or_else(|| beyond_budget(&problem.constraints)) {
        Some(why) => bail!("{}: {why}", problem.path),
        None => Ok(()),
    }
}

/// For work that a problem can do without. Only the machine's failure is an error, because it must not be cached.
pub(super) fn optional<T>(result: Result<T>) -> Result<Option<T>> {
    match result.map_err(JudgeError::from) {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.exit == Exit::MachineError => Err(error.into()),
        Err(_) => Ok(None),
    }
}

/// What kind and size of input to generate.
#[derive(Clone, Copy)]
pub struct InputRequest<'k> {
    pub kind: &'k str,
    pub scale: Scale,
    pub seed: u64,
}

/// The random numbers of one member of a series: an attempt at an input, say.
pub(super) fn nth_random(seed: u64, index: u64) -> Random {
    // The seed is mixed first, so that the series of neighbouring seeds do not overlap.
    let mixed_seed = Random::new(seed).bits();
    Random::new(mixed_seed.wrapping_add(index))
}

impl<'k> InputRequest<'k> {
    /// After this many illegal inputs, any kind will do. Large inputs are costly, and get fewer attempts.
    fn attempts_at_own_kind(&self) -> u64 {
        match self.scale {
            Scale::UpTo(_) => 20,
            Scale::Exactly(_) | Scale::Largest => 2,
        }
    }

    fn last_attempt(&self) -> u64 {
        20 * self.attempts_at_own_kind()
    }

    fn kind_at(&self, attempt: u64, kinds: &[&'k str], random: &mut Random) -> &'k str {
        if attempt < self.attempts_at_own_kind() { self.kind } else { random.pick(kinds) }
    }

    /// The least sizes may have no legal input at all, so they grow as attempts fail.
    fn scale_at(&self, attempt: u64) -> Scale {
        let Scale::UpTo(size) = self.scale else { return self.scale };
        let least_size = (attempt as usize / 10).min(8);
        Scale::UpTo(size.max(least_size))
    }
}

pub(super) struct Draws {
    /// None for each request that gave nothing legal.
    pub inputs: Vec<Option<String>>,
    failure: Option<NoLegalInput>,
}

/// An input as canonical text, and why it is illegal if it is.
struct Candidate {
    input: String,
    violation: Option<String>,
}

impl Candidate {
    fn checked_by_constraints(problem: &Problem, input: &[Value]) -> Self {
        Self { input: list_text(input), violation: problem.constraints.violation(input) }
    }
}

impl Referee<'_> {
    /// A legal input for each request.
    pub(super) fn draw(&mut self, requests: &[InputRequest]) -> Result<Vec<String>> {
        match self.draw_some(requests)? {
            Draws { failure: Some(failure), .. } => bail!(failure),
            Draws { inputs, .. } => Ok(inputs.into_iter().flatten().collect()),
        }
    }

    /// The same, until one request has had all of its attempts.
    pub(super) fn draw_some(&mut self, requests: &[InputRequest]) -> Result<Draws> {
        ensure_can_generate(self.problem)?;
        let mut inputs = vec![None; requests.len()];
        let mut wasted_bytes = 0;
        let mut pending: Vec<usize> = (0..requests.len()).collect();
        let mut attempt = 0;
        while !pending.is_empty() {
            let pending_requests: Vec<InputRequest> = pending.iter().map(|&index| requests[index]).collect();
            let mut candidates = self.candidates(&pending_requests, attempt)?;
            self.check_by_rules(&mut candidates)?;

            let mut illegal = Vec::new();
            let mut last_violation = String::new();
            for (index, candidate) in pending.into_iter().zip(candidates) {
                match candidate.violation {
                    None => inputs[index] = Some(candidate.input),
                    Some(violation) => {
                        illegal.push(index);
                        wasted_bytes += candidate.input.len();
                        last_violation = violation;
                    }
                }
            }
            let is_hopeless = illegal.len() == requests.len() && wasted_bytes > MOST_WASTED_BYTES;
            if let Some(&index) =
                illegal.iter().find(|&&index| is_hopeless || attempt >= requests[index].last_attempt())
            {
                let scale = if requests[index].scale == Scale::Largest { "largest" } else { "small or medium" };
                let failure = NoLegalInput(format!(
                    "{}: no legal input of {scale} size came out: {last_violation}; see that its constraints agree with each other, or make `generate` in its rules file meet them",
                    self.problem.path
                ));
                return Ok(Draws { inputs, failure: Some(failure) });
            }
            pending = illegal;
            attempt += 1;
        }
        Ok(Draws { inputs, failure: None })
    }

    /// One attempt at each request.
    fn candidates(&mut self, requests: &[InputRequest], attempt: u64) -> Result<Vec<Candidate>> {
        let problem = self.problem;
        let kinds = kinds_of(problem);
        let rules_reshape = self.rules.defines("generate");
        let mut candidates = Vec::new();
        let mut drafts = Vec::new();
        for request in requests {
            let mut random = nth_random(request.seed, attempt);
            let kind = request.kind_at(attempt, &kinds, &mut random);
            let input = generate(&problem.constraints, kind, request.scale_at(attempt), &mut random);
            if rules_reshape {
                drafts.push(Draft { seed: random.bits(), kind, input: list_text(&input) });
            } else {
                candidates.push(Candidate::checked_by_constraints(problem, &input));
            }
        }
        if rules_reshape { self.reshape(&drafts) } else { Ok(candidates) }
    }

    fn reshape(&mut self, drafts: &[Draft]) -> Result<Vec<Candidate>> {
        let problem = self.problem;
        let path = problem.rules.as_ref().map_or(&problem.path, |rules| &rules.path);
        let bad_value = |fault| anyhow!("{path}: `generate` made a bad value: {fault}");
        let mut candidates = Vec::new();
        for text in self.rules.generate(drafts)? {
            let input = problem.signature.parse_input(&text).map_err(bad_value)?;
            candidates.push(Candidate::checked_by_constraints(problem, &input));
        }
        Ok(candidates)
    }

    /// The rules file may count on the constraints, so it sees only the candidates that meet them.
    fn check_by_rules(&mut self, candidates: &mut [Candidate]) -> Result<()> {
        let legal_so_far: Vec<&mut Candidate> =
            candidates.iter_mut().filter(|candidate| candidate.violation.is_none()).collect();
        let inputs: Vec<&str> = legal_so_far.iter().map(|candidate| candidate.input.as_str()).collect();
        let violations = self.rules.validate(&inputs)?;
        for (candidate, violation) in legal_so_far.into_iter().zip(violations) {
            candidate.violation = violation;
        }
        Ok(())
    }
}
