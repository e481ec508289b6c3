//! How long a drawn list, or a side of a board, is.

use super::{Generator, Scale};
use crate::inputs::range::Lengths;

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
