type List = Option<Box<ListNode>>;

fn validate(head_a: &List, head_b: &List, shared: &List) -> Result<(), String> {
    if shared.is_none() && (head_a.is_none() || head_b.is_none()) {
        return Err("neither list may be empty".into());
    }
    Ok(())
}

/// Drafts have three parts of about one length, so this takes some away.
fn generate(random: &mut Random, kind: &str, head_a: &mut List, head_b: &mut List, shared: &mut List) {
    if kind == "apart" || random.chance(0.2) {
        *shared = None;
    }
    if random.chance(0.5) {
        let list = if random.chance(0.5) { head_a } else { head_b };
        let mut values = helpers::list_values(list);
        values.truncate(random.below(values.len() + 1));
        *list = helpers::list_from_values(&values);
    }
}
