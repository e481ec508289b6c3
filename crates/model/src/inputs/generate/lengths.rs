//! How long a list, or a side of a board, may be and is.

use super::{Generator, MOST_ELEMENTS, Scale};
use crate::problem::{Scope, Span};

/// These stand in for bounds that the problem does not declare.
pub const UNDECLARED_LENGTHS: Lengths = Lengths { least: 1, most: 10_000 };
pub const UNDECLARED_INNER_LENGTHS: Lengths = Lengths { least: 1, most: 100 };

/// A declared bound is cut down to this, so that it cannot exhaust memory.
const LONGEST: i64 = 4 * MOST_ELEMENTS as i64;

/// Both are included, and `least` is never above `most`.
#[derive(Clone, Copy)]
pub struct Lengths {
    pub least: usize,
    pub most: usize,
}

impl Lengths {
    /// None if the problem declares no such span.
    pub fn of(span: &Option<Span>, scope: &Scope) -> Option<Self> {
        let (least, most) = span.as_ref()?.whole(scope);
        let least = least.clamp(0, LONGEST);
        let most = most.clamp(least, LONGEST);
        Some(Self { least: least as usize, most: most as usize })
    }

    pub fn clamp(self, length: usize) -> usize {
        length.clamp(self.least, self.most)
    }

    /// Those up to `limit`, or just the least if it is above that.
    pub fn up_to(self, limit: usize) -> Self {
        Self { least: self.least, most: self.clamp(limit) }
    }
}

impl Generator<'_> {
    /// The length that the scale asks for.
    pub(super) fn length(&mut self, lengths: Lengths) -> usize {
        match self.scale {
            Scale::UpTo(size) | Scale::Exactly(size) => self.length_towards(size, lengths),
            Scale::Largest => lengths.most,
        }
    }

    /// The legal length nearest to `target`. At the scale `UpTo` it may be any shorter one too.
    pub(super) fn length_towards(&mut self, target: usize, lengths: Lengths) -> usize {
        if !matches!(self.scale, Scale::UpTo(_)) {
            return lengths.clamp(target);
        }
        // The greater of two draws, because the shortest inputs are few and soon all tried.
        let first = self.any_length(lengths.up_to(target));
        let second = self.any_length(lengths.up_to(target));
        first.max(second)
    }

    pub(super) fn any_length(&mut self, lengths: Lengths) -> usize {
        lengths.least + self.random.below(lengths.most - lengths.least + 1)
    }
}
