/// Random neighbours mostly have the divisor 1, so this kind makes each value a multiple of a divisor of the last.
fn generate(random: &mut Random, kind: &str, head: &mut Option<Box<ListNode>>) {
    if kind != "shared-factors" {
        return;
    }
    let mut values = helpers::list_values(head);
    let mut last = random.between(1, 1000);
    for value in &mut values {
        let divisors: Vec<i32> = (1..=last).filter(|divisor| last % divisor == 0).collect();
        let divisor = random.pick(&divisors);
        last = divisor * random.between(1, 1000 / divisor);
        *value = last;
    }
    *head = helpers::list_from_values(&values);
}
