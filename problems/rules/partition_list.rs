/// Half of the range of `x` lies beyond all values, where nothing moves. Mostly takes a value of the list instead.
fn generate(random: &mut Random, _kind: &str, head: &mut Option<Box<ListNode>>, x: &mut i32) {
    let values = helpers::list_values(head);
    if !values.is_empty() && random.chance(0.8) {
        *x = random.pick(&values) + random.pick(&[0, 0, 1]);
    }
}
