//! Tells the author of an accepted solution that it grows faster than the goal, which small constraints let pass.

use super::growing_inputs::Reach;
use super::{Curve, Judge};
use crate::cache::Key;
use crate::language::rules_for_key;
use crate::workspace::Solution;
use anyhow::Result;
use judge_model::problem::file::Growth;

impl Judge {
    /// Steps are counted, so the same source always gets the same note, and the cache keeps it.
    pub fn growth_note(&self, solution: &Solution) -> Result<Option<String>> {
        let problem = &solution.problem;
        let Some(goal) = problem.goal.time.filter(|goal| *goal < Growth::Exponential) else { return Ok(None) };
        if problem.generated.is_empty() {
            return Ok(None);
        }
        let settings =
            format!("{:?} {:?} {:?} {:?}", problem.signature, problem.constraints, problem.kinds, problem.goal);
        let rules = rules_for_key(problem);
        let key =
            Key::of_computed(&["growth note", &settings, &rules, &solution.source.whole_text()].map(str::as_bytes));
        let note = match self.tools.cache.text(&key) {
            Some(note) => note,
            None => {
                let note = self.measure_growth_note(solution, goal)?.unwrap_or_default();
                self.tools.cancel.check()?;
                self.tools.cache.keep_text(&key, &note);
                note
            }
        };
        Ok(Some(note).filter(|note| !note.is_empty()))
    }

    /// A glance at the smaller sizes clears most solutions. The others are measured as `profile` does it.
    fn measure_growth_note(&self, solution: &Solution, goal: Growth) -> Result<Option<String>> {
        let mut steeper = None;
        for reach in [Reach::Glance, Reach::Largest] {
            let inputs = self.referee(&solution.problem).growing_inputs(reach)?;
            let Some(profile) = self.counted_profile(solution, &inputs)? else { return Ok(None) };
            steeper = far_steeper(&profile.time, goal);
            if steeper.is_none() {
                break;
            }
        }
        Ok(steeper.map(|class| {
            let pace = if class == Growth::Exponential { "exponentially".into() } else { format!("as O({class})") };
            format!("This solution's time grows {pace}, which is worse than the goal of O({goal}).")
        }))
    }
}

/// A factor of log n is left to `profile`: it seldom matters, and small sizes show it poorly.
fn far_steeper(time: &Curve, goal: Growth) -> Option<Growth> {
    let tolerated = match goal {
        Growth::Constant | Growth::Logarithmic => Growth::Root,
        Growth::Linear => Growth::Linearithmic,
        other => other,
    };
    time.class.filter(|class| *class > tolerated)
}
