fn count_nodes(calls: &[Call]) -> usize {
    let Call::New(root) = &calls[0] else { return 0 };
    helpers::preorder_nodes(root).len()
}

fn validate(calls: &[Call]) -> Result<(), String> {
    if calls.iter().filter(|call| matches!(call, Call::Next)).count() > count_nodes(calls) {
        return Err("next is called more often than the tree has nodes".into());
    }
    Ok(())
}

fn generate(_random: &mut Random, _kind: &str, calls: &mut [Call]) {
    let nodes = count_nodes(calls);
    for call in calls.iter_mut().filter(|call| matches!(call, Call::Next)).skip(nodes) {
        *call = Call::HasNext;
    }
}
