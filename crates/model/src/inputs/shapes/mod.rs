//! Gives a large input a structure, such as a valley, a maze, or many writes and then many reads.
//! Slow solutions are often quick on noise.

mod extremes;
mod mazes;
mod phases;
mod sequences;
#[cfg(test)]
mod tests;
mod trees;

pub(super) use mazes::{maze, paints};

use super::fit::fit;
use super::generate::is_board;
use super::range::{Lengths, whole_range};
use crate::problem::{Domain, Group, Problem, Scope, numbers_in};
use crate::value::{Type, Value};
use judge_runtime::Random;

/// One way to reshape an input.
pub struct Shape {
    pub name: String,
    structure: Structure,
    level: Option<Level>,
}

#[derive(Clone, Copy)]
enum Structure {
    Extreme(extremes::Extreme),
    Sequence(sequences::Order),
    Tree(trees::Spine),
    /// The paint is an index into those that the board's cells allow.
    Maze {
        paint: usize,
        has_margin: bool,
    },
    Phases(phases::Plan),
}

/// Where in its range a number such as `k` is, and how long a second list is.
#[derive(Clone, Copy, PartialEq)]
enum Level {
    Least,
    Middle,
    Most,
}

const LEVELS: [(&str, Level); 3] = [("middle", Level::Middle), ("most", Level::Most), ("least", Level::Least)];

/// Those that suit the problem. Each structure comes once before any comes again, in case a budget cuts the list short.
pub fn shapes_of(problem: &Problem, base: &[Value]) -> Vec<Shape> {
    let structures = structures(problem, base);
    let group = problem.constraints.entry();
    let has_levels = !problem.constraints.is_design
        && (0..group.params.len()).any(|index| is_free_number(group, index) || is_second_list(group, index));
    let mut shapes = Vec::new();
    if !problem.constraints.is_design {
        for (name, extreme) in extremes::EXTREMES {
            shapes.push(Shape { name: name.into(), structure: Structure::Extreme(extreme), level: None });
        }
    }
    if !has_levels {
        shapes.extend(structures.into_iter().map(|(name, structure)| Shape { name, structure, level: None }));
        return shapes;
    }
    for (level_name, level) in LEVELS {
        for (name, structure) in &structures {
            shapes.push(Shape { name: format!("{name}-{level_name}"), structure: *structure, level: Some(level) });
        }
    }
    shapes
}

fn structures(problem: &Problem, base: &[Value]) -> Vec<(String, Structure)> {
    if problem.constraints.is_design {
        return phases::plans(problem).into_iter().map(|(name, plan)| (name, Structure::Phases(plan))).collect();
    }
    let domains: Vec<&Domain> = problem.constraints.entry().domains().collect();
    let mut structures = Vec::new();
    if let Some(board) = domains.iter().find(|domain| is_board(domain)) {
        let paints = paints(board, &problem.constraints.scope(base)).len();
        for has_margin in [false, true] {
            for paint in 0..paints {
                structures.push((format!("maze-{}", structures.len() + 1), Structure::Maze { paint, has_margin }));
            }
        }
    }
    if domains.iter().any(|domain| domain.kind == Type::TreeNode) {
        structures.extend(trees::SPINES.map(|(name, spine)| (name.into(), Structure::Tree(spine))));
    }
    if domains.iter().any(|domain| is_sequence(domain)) {
        structures.extend(sequences::ORDERS.map(|(name, order)| (name.into(), Structure::Sequence(order))));
    }
    structures
}

impl Shape {
    /// `base` in this shape, with new values where that makes the shape clearer. None if it breaks the constraints.
    pub fn with_new_values(&self, problem: &Problem, base: &[Value], random: &mut Random) -> Option<Vec<Value>> {
        if let Structure::Phases(plan) = self.structure {
            return fit(&problem.constraints, plan.calls(&problem.constraints, base)?);
        }
        self.reshape(problem, base, |domain, value, scope| match self.structure {
            Structure::Extreme(extreme) => extreme.of(domain, value, scope),
            Structure::Sequence(order) if is_sequence(domain) => {
                Some(order.arrange(&sequences::ramp(domain, value, scope)))
            }
            Structure::Tree(spine) if domain.kind == Type::TreeNode => Some(spine.tree(value)),
            Structure::Maze { paint, has_margin } if is_board(domain) => {
                let columns = value.items().first()?.length();
                Some(maze(value.length(), columns, paints(domain, scope).get(paint)?, has_margin, random))
            }
            _ => None,
        })
    }

    /// The same with only the order of its items changed, which keeps a promise such as "one pair adds up to it".
    pub fn with_same_values(&self, problem: &Problem, base: &[Value]) -> Option<Vec<Value>> {
        let Structure::Sequence(order) = self.structure else { return None };
        if order.repeats_items() {
            return None;
        }
        let keeping_numbers = Self { name: String::new(), structure: self.structure, level: None };
        keeping_numbers.reshape(problem, base, |domain, value, _| {
            is_sequence(domain).then(|| order.arrange(&sequences::sorted_items(value)))
        })
    }

    /// `shaped` gives None for an argument that stays as it is.
    fn reshape(
        &self,
        problem: &Problem,
        base: &[Value],
        mut shaped: impl FnMut(&Domain, &Value, &Scope) -> Option<Value>,
    ) -> Option<Vec<Value>> {
        let group = problem.constraints.entry();
        let mut input = base.to_vec();
        let mut is_shaped = false;
        for &index in &group.order {
            let (param, domain) = &group.params[index];
            if domain.is_structure() {
                input[index] = Value::List(numbers_in(&domain.kind, &input[index]));
            }
            let scope = problem.constraints.scope(&input);
            if let Some(level) = self.level {
                if is_free_number(group, index) {
                    input[index] = Value::Int(level.within(whole_range(domain, &scope)));
                } else if is_second_list(group, index) {
                    let least = Lengths::of_list(domain, &scope, false).least.max(1);
                    let mut items = input[index].parts().into_owned();
                    items.truncate(level.within((least as i64, items.len() as i64)) as usize);
                    input[index] = Value::List(items);
                }
            }
            if group.tree_of(param).is_none()
                && let Some(value) = shaped(domain, &input[index], &scope)
            {
                input[index] = value;
                is_shaped = true;
            }
        }
        if is_shaped { fit(&problem.constraints, input) } else { None }
    }
}

impl Level {
    fn within(self, (low, high): (i64, i64)) -> i64 {
        match self {
            Self::Least => low,
            Self::Middle => low.midpoint(high),
            Self::Most => high,
        }
    }
}

fn is_sequence(domain: &Domain) -> bool {
    !domain.is_scalar() && !domain.has_choices() && !domain.tuple && !domain.rectangle && domain.kind != Type::TreeNode
}

/// A number that bounds another parameter is the input's size, and stays as it is.
fn is_free_number(group: &Group, index: usize) -> bool {
    let (param, domain) = &group.params[index];
    let is_size = group.domains().any(|other| other.names().contains(&&*param.name));
    domain.kind.is_whole_number() && !domain.has_choices() && param.node_of.is_none() && !is_size
}

/// Such as a needle after its haystack. One whose length is tied to another's is none.
fn is_second_list(group: &Group, index: usize) -> bool {
    let (_, domain) = &group.params[index];
    let follows_a_list = group.domains().take(index).any(is_sequence);
    is_sequence(domain) && follows_a_list && domain.length.as_ref().is_none_or(|span| span.0.names().is_empty())
}
