//! Draws an input's numbers again, from the tens and hundreds.
//!
//! The generator's numbers are tiny, so that they meet, or else huge. Remainders, common factors and greedy choices
//! go wrong in between.

use super::sketch::{Place, Sketch};
use crate::problem::Constraints;
use crate::value::Value;
use judge_runtime::Random;

const WIDTHS: [i64; 4] = [30, 60, 100, 100];
/// A lone number is often a target, which several items make up.
const ITEMS_IN_A_TARGET: [i64; 4] = [1, 2, 4, 8];

pub fn with_spread(constraints: &Constraints, input: &[Value], random: &mut Random) -> Option<Vec<Value>> {
    let mut sketch = Sketch::new(constraints, input, random);
    let item_width = sketch.random.pick(&WIDTHS);
    let target_width = item_width * sketch.random.pick(&ITEMS_IN_A_TARGET);
    let mut is_changed = false;
    for place in sketch.all(Place::is_number) {
        let (low, high) = sketch.range(&place);
        // The generator already covers a narrow range, such as that of an index.
        if high.saturating_sub(low) < item_width {
            continue;
        }
        let width = if place.argument.is_scalar() { target_width } else { item_width };
        let middle = 0.clamp(low, high);
        let least = middle.saturating_sub(width).max(low);
        let most = middle.saturating_add(width).min(high);
        let number = sketch.random.between_long(least, most);
        sketch.set(&place, Value::Int(number))?;
        is_changed = true;
    }
    if is_changed { sketch.finish() } else { None }
}
