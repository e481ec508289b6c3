//! Sorts cases by their answers, to see how much they tell. A case that a stub passes tells little.

use crate::judging::Referee;
use judge_model::problem::Case;
use judge_model::value::{Type, split_array};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerClass {
    /// The answer is a list or a string that was an argument.
    Unchanged,
    /// The hash of any other answer.
    Hashed([u8; 32]),
}

/// A solution that does nothing, or that always gives one answer.
pub struct Stub {
    pub class: AnswerClass,
    pub passes: usize,
}

impl Stub {
    pub fn best_among(classes: impl IntoIterator<Item = AnswerClass>) -> Option<Self> {
        let mut counts: BTreeMap<AnswerClass, usize> = BTreeMap::new();
        for class in classes {
            *counts.entry(class).or_default() += 1;
        }
        counts.into_iter().map(|(class, passes)| Self { class, passes }).max_by_key(|stub| stub.passes)
    }

    pub fn does_nothing(&self) -> bool {
        self.class == AnswerClass::Unchanged
    }
}

impl Referee<'_> {
    pub(in crate::judging) fn answer_class(&self, case: &Case) -> AnswerClass {
        let answer = case.expected.first().map_or("", |answer| answer);
        // A round trip and a deep copy always give back their argument, and no stub can do that.
        let is_plain_function = self.problem.signature.function().is_some_and(|function| !function.returns_copy);
        let may_be_an_argument = is_plain_function && answer.starts_with(['[', '"']);
        if may_be_an_argument && split_array(&case.input).is_ok_and(|arguments| arguments.contains(&answer)) {
            return AnswerClass::Unchanged;
        }
        let mut bytes = self.problem.signature.settled_part(&case.input, answer).as_bytes().to_vec();
        // Where order is free, a reference may give another at each run, and the cases must not depend on it.
        if !self.problem.compare.unordered.is_empty() || self.rules.defines("check") {
            bytes.sort_unstable();
        }
        AnswerClass::Hashed(blake3::hash(&bytes).into())
    }

    pub(in crate::judging) fn answers_yes_or_no(&self) -> bool {
        self.problem.signature.function().is_some_and(|function| *function.answer_type() == Type::Boolean)
    }
}
