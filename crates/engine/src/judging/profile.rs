//! Measures a solution on growing inputs. Steps are counted and not timed, so a busy machine changes nothing.

use super::draw::InputRequest;
use super::{Curve, Judge, Outcome, Policy, Profile, Suite, Verdict};
use crate::language::{Built, Mode};
use crate::process::{Budget, Ending, Program};
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::inputs::{Scale, kinds_of};
use judge_model::problem::Problem;
use judge_model::problem::file::Growth;
use judge_model::value::Value;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::time::Duration;

/// An input that needs more steps ends the climb. It is some 0.1 s of counting.
const MOST_STEPS: u64 = 30_000_000;
/// The same, where there is only time to go by.
const MOST_TIME: Duration = Duration::from_millis(300);
/// Larger inputs cost much and show nothing new.
const LARGEST_SIZE: usize = 1 << 16;

/// Inputs of one size, each with its n.
type Rung = Vec<(f64, String)>;

fn size_of(problem: &Problem, input: &[Value]) -> f64 {
    let only_number = || match input {
        [Value::Int(number)] => Some(number.unsigned_abs() as usize),
        _ => None,
    };
    match &problem.goal.n {
        Some(n) => n.whole(&problem.constraints.scope(input)) as f64,
        None if problem.constraints.is_design => input.len() as f64,
        None => only_number().unwrap_or_else(|| input.iter().map(Value::elements).sum()) as f64,
    }
}

impl Judge {
    /// Judges on `suite` first, because the growth of a wrong solution means nothing.
    pub fn profile(&self, solution: &Solution, suite: &Suite) -> Result<Outcome> {
        let mut outcome = self.evaluate(solution, suite, Policy::default())?;
        if outcome.verdict == Verdict::Accepted {
            let (profile, notes) = self.growth(solution, true)?;
            outcome.profile = Some(profile);
            outcome.notes.extend(notes);
        }
        Ok(outcome)
    }

    /// How a solution's costs grow, and notes on that.
    pub fn growth(&self, solution: &Solution, with_reference: bool) -> Result<(Profile, Vec<String>)> {
        let problem = &solution.problem;
        let ladder = self.ladder(problem)?;
        let (mut profile, mut notes) = (self.climb(solution, &ladder)?, Vec::new());
        profile.judge_goal(&problem.goal);
        if with_reference && problem.reference.is_some() {
            let reference = Solution::reference(problem)?;
            let theirs = if reference.source.text == solution.source.text {
                profile.clone()
            } else {
                self.climb(&reference, &ladder)?
            };
            profile.reference = (theirs.counts_steps == profile.counts_steps).then_some([theirs.time, theirs.space]);
        }
        if !profile.counts_steps {
            notes.push(
                "Steps and memory cannot be counted for this solution, so it is timed, and only steep growth is named."
                    .into(),
            );
        }
        let missed = |goal: Option<Growth>, curve: &Curve, what: &str| {
            let (goal, class) = goal.zip(curve.class).filter(|(goal, class)| class > goal)?;
            Some(format!("This solution uses O({class}) {what} where the goal is O({goal})."))
        };
        notes.extend(missed(problem.goal.time, &profile.time, "time"));
        notes.extend(missed(problem.goal.space, &profile.space, "extra space"));
        Ok((profile, notes))
    }

    /// Every kind of input at each size, from tiny to the largest legal.
    fn ladder(&self, problem: &Arc<Problem>) -> Result<Vec<Rung>> {
        let (mut kinds, mut referee) = (kinds_of(problem), self.referee(problem));
        // A thin board meets its bound on one side long before n does, which would bend the curve.
        kinds.retain(|kind| !["wide", "tall"].contains(kind));
        let only_numbers = problem
            .constraints
            .groups
            .iter()
            .all(|group| group.params.iter().all(|(_, domain)| domain.parts.is_empty()));
        let largest = if only_numbers && !problem.constraints.is_design { 1 << 31 } else { LARGEST_SIZE };
        // Close together while small, where exponential growth must show itself; then doubling.
        let sizes = std::iter::successors(Some(2usize), |&size| {
            Some(if size < 1024 { size + (size * 2 / 5).max(1) } else { size * 2 })
        });
        let (mut ladder, mut reached, mut stalls) = (Vec::new(), 0.0, 0);
        for size in sizes.take_while(|&size| size <= largest) {
            // Few inputs are a poor sample of the worst case, and small ones are cheap.
            let repeats = if size < 200 { 3 } else { 1 };
            let request = |index: usize| InputRequest {
                kind: kinds[index % kinds.len()],
                scale: Scale::Exactly(size),
                seed: index as u64,
            };
            let requests: Vec<InputRequest> = (0..repeats * kinds.len()).map(request).collect();
            // Some sizes have no legal input; an odd length of brackets, say.
            let Ok(inputs) = referee.draw(&requests) else { continue };
            let measured =
                |input: String| Some((size_of(problem, &problem.signature.parse_input(&input).ok()?), input));
            let rung: Rung = inputs.into_iter().filter_map(measured).collect();
            let top = rung.iter().map(|(n, _)| *n).fold(0.0, f64::max);
            stalls = if top > reached { 0 } else { stalls + 1 };
            if stalls == 0 {
                reached = top;
                ladder.push(rung);
            } else if stalls > 2 && size as f64 > 2.0 * reached {
                break;
            }
        }
        if ladder.is_empty() {
            referee.draw(&[InputRequest { kind: kinds[0], scale: Scale::Exactly(8), seed: 0 }])?;
        }
        Ok(ladder)
    }

    fn climb(&self, solution: &Solution, ladder: &[Rung]) -> Result<Profile> {
        let (program, counts_steps) = match self.build(solution, Mode::Counting)? {
            Built::Ready(program) => (program, true),
            _ => (self.program(solution)?.map_err(|error| anyhow::anyhow!(error.message))?, false),
        };
        let environment = [
            program.environment.clone(),
            Vec::from_iter(counts_steps.then(|| ("JUDGE_STEP_LIMIT".into(), MOST_STEPS.to_string()))),
        ]
        .concat();
        let (program, generous) = (Program { environment, ..program }, self.generous_budget(&solution.problem));
        let budget =
            if counts_steps { generous } else { Budget { time: MOST_TIME.div_f64(program.time_factor), ..generous } };
        let (mut times, mut spaces) = (Vec::new(), Vec::new());
        for rung in ladder {
            let mut replies = Vec::new();
            // A new worker for each size, so that nothing remembered from one makes the next cheaper.
            let inputs: Vec<&str> = rung.iter().map(|(_, input)| &**input).collect();
            self.runner(solution, &program, budget).run(&inputs, |index, reply| {
                let answered = matches!(reply.ending, Ending::Answer(_));
                replies.extend(answered.then_some((rung[index].0, reply)));
                Ok(if answered { ControlFlow::Continue(()) } else { ControlFlow::Break(()) })
            })?;
            // Without its costliest input a size would look cheaper than it is.
            if replies.len() < rung.len() {
                break;
            }
            for (n, reply) in replies {
                times.push((
                    n,
                    if counts_steps { reply.figures.steps as f64 } else { reply.figures.time.as_nanos() as f64 },
                ));
                spaces.push((n, (reply.figures.heap + reply.figures.stack) as f64));
            }
        }
        let mut profile = Profile { time: Curve::envelope(times), counts_steps, ..Profile::default() };
        if counts_steps {
            profile.space = Curve::envelope(spaces);
            profile.time.classify_steps();
            profile.space.classify_bytes();
        } else {
            profile.time.classify_times();
        }
        Ok(profile)
    }
}
