/// Deals the draft's values out again, so that the longest input is not always many lists of one node.
fn generate(random: &mut Random, kind: &str, lists: &mut Vec<Option<Box<ListNode>>>) {
    if !["few-long", "uneven"].contains(&kind) {
        return;
    }
    let values: Vec<i32> = lists.iter().flat_map(helpers::list_values).collect();
    let count = values.len().div_ceil(500) + if kind == "few-long" { 0 } else { random.below(lists.len() + 1) };
    let mut hands = vec![Vec::new(); count];
    for value in values {
        let mut hand = random.below(count).min(random.below(count));
        while hands[hand].len() == 500 {
            hand = (hand + 1) % count;
        }
        hands[hand].push(value);
    }
    lists.clear();
    for mut hand in hands {
        hand.sort_unstable();
        lists.push(helpers::list_from_values(&hand));
    }
}
