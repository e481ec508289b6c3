//! Measures a solution on growing inputs. Steps are counted and not timed, so a busy machine changes nothing.

use super::growing_inputs::{Reach, SizeGroup};
use super::growth::Point;
use super::{Curve, Judge, Outcome, Policy, Profile, Suite, Verdict};
use crate::language::{Built, Mode};
use crate::process::{Budget, Ending, Figures, Program};
use crate::workspace::Solution;
use anyhow::{Result, anyhow};
use judge_model::problem::Problem;
use judge_model::problem::file::Growth;
use std::ops::ControlFlow;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

/// Where there is only time to go by, an input that needs more ends the measuring.
const MOST_TIME: Duration = Duration::from_millis(300);

/// What a solution used on one input.
struct Measurement {
    n: f64,
    figures: Figures,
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
        let inputs = self.referee(problem).growing_inputs(Reach::Largest)?;
        let mut profile = self.profile_on(solution, &inputs)?;
        profile.judge_goal(&problem.goal);
        if with_reference && let Some(reference) = reference_to_profile(problem)? {
            let is_the_reference = reference.source.whole_text() == solution.source.whole_text();
            let theirs = if is_the_reference { profile.clone() } else { self.profile_on(&reference, &inputs)? };
            // Steps and times cannot share a plot.
            if theirs.counts_steps == profile.counts_steps {
                profile.reference = Some([theirs.time, theirs.space]);
            }
        }

        let mut notes = Vec::new();
        if !profile.counts_steps {
            notes.push(
                "Steps and memory cannot be counted for this solution, so it is timed, and only steep growth is named."
                    .into(),
            );
        } else if !solution.language.counting().measures_space {
            notes.push("Extra space is not measured in this language.".into());
        }
        notes.extend(missed_goal("time", &profile.time, problem.goal.time));
        notes.extend(missed_goal("extra space", &profile.space, problem.goal.space));
        Ok((profile, notes))
    }

    fn profile_on(&self, solution: &Solution, inputs: &[SizeGroup]) -> Result<Profile> {
        match self.counted_profile(solution, inputs)? {
            Some(profile) => Ok(profile),
            None => self.profile_by_time(solution, inputs),
        }
    }

    /// None if the solution's steps cannot be counted.
    pub(super) fn counted_profile(&self, solution: &Solution, inputs: &[SizeGroup]) -> Result<Option<Profile>> {
        let Built::Ready(mut program) = self.build(solution, Mode::Counting)? else { return Ok(None) };
        let counting = solution.language.counting();
        program.environment.push(("JUDGE_STEP_LIMIT".into(), counting.most_steps.to_string()));
        let budget = self.generous_budget(&solution.problem);
        let measurements = self.measure(solution, &program, budget, inputs, counting.resets_globals)?;
        // An interpreter finds out only as it starts that it cannot count.
        if measurements.is_empty() {
            return Ok(None);
        }
        let mut space = Curve::default();
        if counting.measures_space {
            space = Curve::of_bytes(points(&measurements, |figures| (figures.heap + figures.stack) as f64));
        }
        Ok(Some(Profile {
            time: Curve::of_steps(points(&measurements, |figures| figures.steps as f64)),
            space,
            counts_steps: true,
            ..Profile::default()
        }))
    }

    fn profile_by_time(&self, solution: &Solution, inputs: &[SizeGroup]) -> Result<Profile> {
        let program = self.program(solution)?.map_err(|error| anyhow!(error.message))?;
        // A worker multiplies its time by the factor, and here every language should get the same.
        let time = MOST_TIME.div_f64(program.time_factor);
        let budget = Budget { time, ..self.generous_budget(&solution.problem) };
        let measurements = self.measure(solution, &program, budget, inputs, false)?;
        Ok(Profile {
            time: Curve::of_times(points(&measurements, |figures| figures.time.as_nanos() as f64)),
            counts_steps: false,
            ..Profile::default()
        })
    }

    /// Goes on until a size has an input that gets no answer.
    fn measure(
        &self,
        solution: &Solution,
        program: &Program,
        budget: Budget,
        inputs: &[SizeGroup],
        resets_globals: bool,
    ) -> Result<Vec<Measurement>> {
        let mut runner = self.runner(solution, program, budget)?;
        let mut measurements = Vec::new();
        for group in inputs {
            let texts: Vec<&str> = group.iter().map(|input| input.text.as_str()).collect();
            let mut answered = Vec::new();
            // Nothing remembered from one size may make the next cheaper.
            if !resets_globals {
                runner.restart();
            }
            runner.run(&texts, |index, reply| {
                if !matches!(reply.ending, Ending::Answer(_)) {
                    return Ok(ControlFlow::Break(()));
                }
                answered.push(Measurement { n: group[index].n, figures: reply.figures });
                Ok(ControlFlow::Continue(()))
            })?;
            // Without its costliest input a size would look cheaper than it is.
            if answered.len() < group.len() {
                break;
            }
            measurements.extend(answered);
        }
        Ok(measurements)
    }
}

/// Counting steps needs a toolchain even for a linked reference. Without that one, a translation stands in.
fn reference_to_profile(problem: &Arc<Problem>) -> Result<Option<Solution>> {
    if problem.reference.is_none() {
        return Ok(None);
    }
    let reference = Solution::reference(problem)?;
    if reference.language.is_on_path() {
        return Ok(Some(reference));
    }
    let name = Path::new(&reference.source.path).file_stem();
    let is_translation = |other: &Solution| Path::new(&other.source.path).file_stem() == name;
    let shipped = Solution::shipped(problem, &problem.origin, "")?;
    Ok(shipped.into_iter().find(|other| is_translation(other) && other.language.is_on_path()))
}

fn points(measurements: &[Measurement], cost: fn(&Figures) -> f64) -> Vec<Point> {
    measurements.iter().map(|measurement| (measurement.n, cost(&measurement.figures))).collect()
}

fn missed_goal(resource: &str, curve: &Curve, goal: Option<Growth>) -> Option<String> {
    let goal = goal?;
    let class = curve.class?;
    if class <= goal {
        return None;
    }
    Some(format!("This solution uses {} {resource} where the goal is {}.", class.big_o(), goal.big_o()))
}
