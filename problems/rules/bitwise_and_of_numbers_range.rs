/// Makes ends that share a prefix of any length, ends on either side of a carry, and wide ranges whose answer is not 0.
/// A whole block holds every number with one prefix, so that its width is exactly a power of two.
fn generate(random: &mut Random, kind: &str, left: &mut i32, right: &mut i32) {
    let low_bits = i32::MAX >> random.below(31);
    let number = random.between(0, i32::MAX) >> random.pick(&[0, 0, 8, 20]);
    let (first, second) = match kind {
        "shared-prefix" => (number, number ^ random.between(0, low_bits)),
        "across-a-carry" => {
            let before = number | low_bits;
            ((before - random.between(0, 2)).max(0), before.saturating_add(random.between(0, 2)))
        }
        "wide" => ((1 << 30) + random.between(0, 1000), i32::MAX - random.between(0, 1000)),
        "whole-block" => {
            let last = number | low_bits.saturating_add(1) | low_bits;
            (last & !low_bits, last)
        }
        _ => return,
    };
    (*left, *right) = (first.min(second), first.max(second));
}
