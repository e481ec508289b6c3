fn validate(l1: &Option<Box<ListNode>>, l2: &Option<Box<ListNode>>) -> Result<(), String> {
    match [l1, l2].into_iter().any(|list| matches!(digits(list)[..], [_, .., 0])) {
        true => Err("a number of several digits must not have 0 as its last node".into()),
        false => Ok(()),
    }
}

fn generate(random: &mut Random, kind: &str, l1: &mut Option<Box<ListNode>>, l2: &mut Option<Box<ListNode>>) {
    let (mut first, mut second) = (digits(l1), digits(l2));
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
        *list = number.into_iter().rev().fold(None, |next, val| Some(Box::new(ListNode { val, next })));
    }
}

fn digits(list: &Option<Box<ListNode>>) -> Vec<i32> {
    std::iter::successors(list.as_deref(), |node| node.next.as_deref()).map(|node| node.val).collect()
}
