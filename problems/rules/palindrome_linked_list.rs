/// A random list fails at its first comparison. Mirrors the draft, and half the time spoils it in one place.
/// A `thue-morse` list is no palindrome, yet long ones hash like their reverse in any base if the hash wraps at 64 bits.
fn generate(random: &mut Random, kind: &str, head: &mut Option<Box<ListNode>>) {
    let mut values = helpers::list_values(head);
    if values.len() < 2 || random.chance(0.05) {
        return;
    }
    if values.len() > 100 && random.chance(0.5) {
        values.pop();
    }
    let (length, half) = (values.len(), values.len() / 2);
    for index in 0..half {
        values[length - 1 - index] = values[index];
    }
    if kind == "thue-morse" {
        let block = 1 << ((length.ilog2() - 1) | 1);
        let start = (length - block) / 2;
        let digits = random.distinct(2, 0, 9);
        values.drain(start..length - start);
        values.splice(start..start, (0..block).map(|index: usize| digits[index.count_ones() as usize % 2]));
    } else if kind == "near-middle" {
        let place = half - 1 - random.below(half.min(3));
        values[place] = (values[place] + random.between(1, 9)) % 10;
    } else if random.chance(0.35) {
        let place = random.below(length - 1);
        if random.chance(0.5) {
            values.swap(place, place + 1);
        } else {
            values[place] = (values[place] + 1) % 10;
        }
    }
    *head = helpers::list_from_values(&values);
}
