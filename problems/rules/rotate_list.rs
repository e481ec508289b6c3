/// In a long list, a random `k` is hardly ever within one of a whole number of laps.
fn generate(random: &mut Random, kind: &str, head: &mut Option<Box<ListNode>>, k: &mut i32) {
    let length = helpers::list_values(head).len() as i32;
    if kind == "whole-laps" && length > 0 {
        let laps = random.pick(&[1, 2, *k / length]);
        *k = (laps * length + random.between(-1, 1)).clamp(0, 2_000_000_000);
    }
}
