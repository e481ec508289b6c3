type List = Option<Box<ListNode>>;

const MOST_NODES: usize = 30_000;

fn length(list: &List) -> usize {
    helpers::list_values(list).len()
}

fn validate(head_a: &List, head_b: &List, shared: &List) -> Result<(), String> {
    for own_part in [head_a, head_b] {
        if !(1..=MOST_NODES).contains(&(length(own_part) + length(shared))) {
            return Err(format!("each list must have 1 to {MOST_NODES} nodes, the shared ones included"));
        }
    }
    Ok(())
}

/// Drafts have three parts of about one length, so this takes some away.
fn generate(random: &mut Random, kind: &str, head_a: &mut List, head_b: &mut List, shared: &mut List) {
    let all = length(shared);
    let some = random.below(all + 1);
    let shared_length = match kind {
        "apart" => 0,
        "last-is-shared" => 1,
        _ => random.pick(&[0, some, some, all, all]),
    };
    truncate(shared, shared_length);
    for own_part in [head_a, head_b] {
        let room = length(own_part).min(MOST_NODES - length(shared));
        let is_shortened = shared_length > 1 && random.chance(0.4);
        truncate(own_part, if is_shortened { random.below(room + 1) } else { room });
    }
}

fn truncate(list: &mut List, length: usize) {
    let mut values = helpers::list_values(list);
    values.truncate(length);
    *list = helpers::list_from_values(&values);
}
