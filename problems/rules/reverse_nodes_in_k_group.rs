/// Half of all block sizes fit only once, so favour the smaller ones.
fn generate(random: &mut Random, kind: &str, head: &mut Option<Box<ListNode>>, k: &mut i32) {
    let length = helpers::list_values(head).len() as i32;
    if kind == "random" || kind == "duplicates" {
        *k = random.between(2, length.isqrt() + 2).min(length);
    }
}
