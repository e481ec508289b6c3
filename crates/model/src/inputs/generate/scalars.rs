//! Numbers, characters and booleans.

use super::{Generator, Kind, Scale};
use crate::inputs::range::{real_range, whole_range};
use crate::problem::{Domain, Scope};
use crate::value::{Type, Value};

/// Up to this many choices, as for the cells of a board, are always all in play.
const FEW_CHOICES: usize = 4;

/// What a parameter that is one number stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// It bounds another parameter, or is the n whose growth is being measured.
    Size,
    /// There are only numbers, so they are what grows.
    WholeInput,
    Plain,
}

impl Generator<'_> {
    /// A scalar that is a parameter of its own. Unlike an item of a list, a number may then follow the scale.
    pub(super) fn scalar_argument(&mut self, domain: &Domain, scope: &Scope, role: Role) -> Value {
        if domain.kind.is_whole_number()
            && !domain.has_choices()
            && let Some(number) = self.number_for_scale(domain, scope, role)
        {
            return Value::Int(number);
        }
        self.scalar(domain, scope)
    }

    /// None if the scale has no say in this number.
    fn number_for_scale(&mut self, domain: &Domain, scope: &Scope, role: Role) -> Option<i64> {
        let (low, high) = whole_range(domain, scope);
        match self.scale {
            Scale::Largest => match (role, self.kind) {
                (Role::Size, _) | (Role::WholeInput, Kind::Extremes) | (_, Kind::Ascending) => Some(high),
                (_, Kind::Descending) => Some(low),
                _ => None,
            },
            Scale::Exactly(size) => {
                if role != Role::Plain {
                    return Some((size as i64).clamp(low, high));
                }
                // A number such as `k <= nums.length` then grows in step with the list.
                let depends_on_another = !domain.names().is_empty();
                if depends_on_another { Some(low.midpoint(high)) } else { None }
            }
            Scale::UpTo(size) => {
                let stays_small = role == Role::Size || (self.kind != Kind::Extremes && self.random.chance(0.5));
                if !stays_small {
                    return None;
                }
                let size = size as i64;
                Some(self.random.between_long((-size).clamp(low, high), size.clamp(low, high)))
            }
        }
    }

    pub(super) fn scalar(&mut self, domain: &Domain, scope: &Scope) -> Value {
        if domain.has_choices() {
            return domain.choices[self.choice_index(domain.choices.len())].clone();
        }
        match domain.kind {
            Type::Boolean => Value::Bool(self.random.chance(0.5)),
            Type::Character => Value::Char(self.letter()),
            Type::Double => Value::Float(self.real_number(domain, scope)),
            _ => Value::Int(self.whole_number(domain, scope)),
        }
    }

    fn choice_index(&mut self, choices: usize) -> usize {
        if choices <= FEW_CHOICES {
            return self.random.below(choices);
        }
        if self.kind == Kind::Extremes {
            return self.random.pick(&[0, 1, choices - 2, choices - 1]);
        }
        let in_window = self.variety.min(choices);
        let window_start = ((choices - in_window) as f64 * self.anchor.unwrap_or(0.0)) as usize;
        window_start + self.random.below(in_window)
    }

    fn letter(&mut self) -> char {
        let letters = self.variety.min(26);
        char::from(b'a' + self.random.below(letters) as u8)
    }

    fn real_number(&mut self, domain: &Domain, scope: &Scope) -> f64 {
        let (low, high) = real_range(domain, scope);
        // `clamp` would panic if bounds that name other parameters crossed.
        let fit = |number: f64| number.min(high).max(low);
        let window_start = fit(-(self.variety as f64));
        let window_end = fit(self.variety as f64);
        let half_width = window_end / 2.0 - window_start / 2.0;
        let drawn = window_start + half_width * self.random.fraction() * 2.0;
        if self.kind == Kind::Extremes {
            return self.random.pick(&[low, high]);
        }
        // Three decimals keep a case readable.
        let rounded = if drawn.abs() < 1e9 { (drawn * 1e3).round() / 1e3 } else { drawn };
        fit(rounded)
    }

    fn whole_number(&mut self, domain: &Domain, scope: &Scope) -> i64 {
        if self.kind == Kind::Extremes {
            let (low, high) = whole_range(domain, scope);
            let extremes = [low, low, low.saturating_add(1), -1, 0, 1, high.saturating_sub(1), high, high];
            return self.random.pick(&extremes).clamp(low, high);
        }
        let (low, high) = self.window(domain, scope, 1);
        self.random.between_long(low, high)
    }

    /// The part of a range that values are drawn from. It holds `fewest_values` or more, if the range does.
    pub(super) fn window(&self, domain: &Domain, scope: &Scope, fewest_values: usize) -> (i64, i64) {
        let (low, high) = whole_range(domain, scope);
        // The width of a range of longs does not fit in one.
        let low = i128::from(low);
        let high = i128::from(high);
        let values = self.variety.max(fewest_values) as i128;
        let width = (values - 1).min(high - low);
        let last_start = high - width;
        let start = match self.anchor {
            Some(anchor) => low + ((last_start - low) as f64 * anchor) as i128,
            None => -width / 2,
        };
        let start = start.clamp(low, last_start);
        (start as i64, (start + width) as i64)
    }
}
