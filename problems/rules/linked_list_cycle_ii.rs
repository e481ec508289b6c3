/// Only one value of `pos` lets the list end, so a long draft nearly always loops.
fn generate(random: &mut Random, kind: &str, _head: &mut Option<Box<ListNode>>, pos: &mut i32) {
    if kind == "no-cycle" || random.chance(0.1) {
        *pos = -1;
    }
}
