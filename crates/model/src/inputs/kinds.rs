//! The kinds of input. Uniform noise alone finds little, so each kind leans one way.

use crate::problem::{Domain, Problem};
use crate::value::Type;

const FOR_ALL: [&str; 3] = ["random", "duplicates", "extremes"];
const FOR_SEQUENCES: [&str; 3] = ["ascending", "descending", "constant"];
const FOR_BOARDS: [&str; 8] = ["constant", "sparse", "dense", "snake", "spiral", "checker", "wide", "tall"];
const FOR_TREES: [&str; 2] = ["path", "balanced"];

/// The built-in kinds that suit a problem's parameters, then its own.
pub fn kinds_of(problem: &Problem) -> Vec<&str> {
    let domains = || problem.constraints.groups.iter().flat_map(|group| &group.params).map(|(_, domain)| domain);
    let is_sequence = |domain: &Domain| !domain.rectangle && !domain.parts.is_empty();
    let groups: [(bool, &[&str]); 4] = [
        (true, &FOR_ALL),
        (problem.constraints.is_design || domains().any(is_sequence), &FOR_SEQUENCES),
        (domains().any(|domain| domain.rectangle), &FOR_BOARDS),
        (domains().any(|domain| *domain.kind.base() == Type::TreeNode), &FOR_TREES),
    ];
    let built_in = groups.into_iter().filter(|(suits, _)| *suits).flat_map(|(_, kinds)| kinds.iter().copied());
    let mut kinds = Vec::new();
    for kind in built_in.chain(problem.kinds.iter().map(String::as_str)) {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}
