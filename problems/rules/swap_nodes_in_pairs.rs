type List = Option<Box<ListNode>>;

/// Compares the values, and refuses an answer that got them by overwriting the nodes.
fn check(head: &List, expected: &List, actual: &List, after: &After) -> Result<(), String> {
    let [before, expected, actual] = [head, expected, actual].map(helpers::list_values);
    if let Some(position) = (0..expected.len().max(actual.len())).find(|&at| expected.get(at) != actual.get(at)) {
        return Err(match (expected.get(position), actual.get(position)) {
            (Some(expected), Some(actual)) => format!("at [{position}]: expected {expected}, got {actual}"),
            _ => format!("expected {} nodes, got {}", expected.len(), actual.len()),
        });
    }
    // New nodes pass, because safe Rust often clones a part of the list.
    for (value, origin) in actual.iter().zip(&after.reused) {
        if let Some(origin) = *origin
            && before[origin] != *value
        {
            return Err(format!("node {origin} had the value {}, and now has {value}; move the nodes", before[origin]));
        }
    }
    Ok(())
}
