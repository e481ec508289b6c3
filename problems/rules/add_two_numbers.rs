fn validate(l1: &Option<Box<ListNode>>, l2: &Option<Box<ListNode>>) -> Result<(), String> {
    for list in [l1, l2] {
        if let [_, .., 0] = helpers::list_values(list)[..] {
            return Err("a number of several digits must not have 0 as its last node".into());
        }
    }
    Ok(())
}

fn generate(random: &mut Random, kind: &str, l1: &mut Option<Box<ListNode>>, l2: &mut Option<Box<ListNode>>) {
    let mut first = helpers::list_values(l1);
    let mut second = helpers::list_values(l2);
    if random.chance(0.3) {
        second.truncate(1 + random.below(second.len()));
    }
    if kind == "long-carry" {
        for (place, digit) in first.iter_mut().enumerate() {
            *digit = 9 - second.get(place).unwrap_or(&0);
        }
        first[0] = 9;
    }
    if random.chance(0.5) {
        std::mem::swap(&mut first, &mut second);
    }
    for (list, mut number) in [(l1, first), (l2, second)] {
        if let [_, .., last @ 0] = &mut number[..] {
            *last = random.between(1, 9);
        }
        *list = helpers::list_from_values(&number);
    }
}
