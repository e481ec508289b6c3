//! The kinds of input. Uniform noise alone finds little, so each kind leans one way.

use crate::problem::{Domain, Group, Problem};
use crate::value::Type;

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Random,
    Duplicates,
    Extremes,
    Ascending,
    Descending,
    Constant,
    Sparse,
    Dense,
    Snake,
    Spiral,
    Checker,
    Wide,
    Tall,
    Path,
    Balanced,
}

type NamedKinds = &'static [(&'static str, Kind)];

const FOR_ALL: NamedKinds = &[("random", Kind::Random), ("duplicates", Kind::Duplicates), ("extremes", Kind::Extremes)];
const FOR_SEQUENCES: NamedKinds =
    &[("ascending", Kind::Ascending), ("descending", Kind::Descending), ("constant", Kind::Constant)];
const FOR_BOARDS: NamedKinds = &[
    ("constant", Kind::Constant),
    ("sparse", Kind::Sparse),
    ("dense", Kind::Dense),
    ("snake", Kind::Snake),
    ("spiral", Kind::Spiral),
    ("checker", Kind::Checker),
    ("wide", Kind::Wide),
    ("tall", Kind::Tall),
];
const FOR_TREES: NamedKinds = &[("path", Kind::Path), ("balanced", Kind::Balanced)];

impl Kind {
    /// A problem's own kind starts as a random draft, which its rules file then reshapes.
    pub fn named(name: &str) -> Self {
        for &(known, kind) in [FOR_ALL, FOR_SEQUENCES, FOR_BOARDS, FOR_TREES].into_iter().flatten() {
            if known == name {
                return kind;
            }
        }
        Self::Random
    }
}

/// The names of the built-in kinds that suit a problem's parameters, then of its own.
pub fn kinds_of(problem: &Problem) -> Vec<&str> {
    let domains: Vec<&Domain> = problem.constraints.groups.iter().flat_map(Group::domains).collect();
    let has_sequence = domains.iter().any(|domain| !domain.is_scalar() && !domain.rectangle);
    let has_board = domains.iter().any(|domain| domain.rectangle);
    let has_tree = domains.iter().any(|domain| *domain.kind.base() == Type::TreeNode || domain.is_structure());

    let mut built_in = FOR_ALL.to_vec();
    if has_sequence || problem.constraints.is_design {
        built_in.extend(FOR_SEQUENCES);
    }
    if has_board {
        built_in.extend(FOR_BOARDS);
    }
    if has_tree {
        built_in.extend(FOR_TREES);
    }

    let built_in_names = built_in.iter().map(|(name, _)| *name);
    let own_names = problem.kinds.iter().map(String::as_str);
    let mut names = Vec::new();
    for name in built_in_names.chain(own_names) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}
