//! How large an input is, in the terms of the problem's goal.

use crate::problem::Problem;
use crate::problem::file::Growth;
use crate::value::Value;

/// The n of the problem's goal.
pub fn goal_n(problem: &Problem, input: &[Value]) -> f64 {
    if let Some(n) = &problem.goal.n {
        return n.whole(&problem.constraints.scope(input)) as f64;
    }
    if problem.constraints.is_design {
        return input.len() as f64;
    }
    match input {
        [Value::Int(only_number)] => only_number.unsigned_abs() as f64,
        _ => input.iter().map(Value::elements).sum::<usize>() as f64,
    }
}

/// Roughly how many steps a solution that meets the goal takes. It is 0 where there is no goal to tell.
pub fn expected_work(problem: &Problem, input: &[Value]) -> usize {
    let n = goal_n(problem, input) as usize;
    match problem.goal.time {
        None | Some(Growth::Constant | Growth::Logarithmic) => 0,
        Some(Growth::Root) => n.isqrt(),
        Some(Growth::Linear | Growth::Linearithmic) => n,
        Some(Growth::Quadratic) => n.saturating_pow(2),
        Some(Growth::Cubic) => n.saturating_pow(3),
        Some(Growth::Exponential) => 1 << n.min(30),
    }
}
