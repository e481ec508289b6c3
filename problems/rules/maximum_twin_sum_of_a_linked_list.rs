/// Gives all twins the same sum, and then makes one pair win by 1: the outermost, the innermost or any other.
fn generate(random: &mut Random, kind: &str, head: &mut Option<Box<ListNode>>) {
    if kind != "one-best-pair" {
        return;
    }
    let mut values = helpers::list_values(head);
    let (length, half) = (values.len(), values.len() / 2);
    let sum = random.between(2, 100_000);
    for index in 0..half {
        values[index] = random.between(1, sum - 1);
        values[length - 1 - index] = sum - values[index];
    }
    let anywhere = random.below(length);
    values[random.pick(&[0, half, anywhere])] += 1;
    *head = helpers::list_from_values(&values);
}
