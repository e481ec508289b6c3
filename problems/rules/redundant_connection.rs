fn validate(edges: &[Vec<i32>]) -> Result<(), String> {
    let mut neighbours = vec![Vec::new(); edges.len() + 1];
    for edge in edges {
        neighbours[edge[0] as usize].push(edge[1]);
        neighbours[edge[1] as usize].push(edge[0]);
    }
    let mut seen = HashSet::from([1]);
    let mut pending = vec![1];
    while let Some(node) = pending.pop() {
        for &next in &neighbours[node as usize] {
            if seen.insert(next) {
                pending.push(next);
            }
        }
    }
    if seen.len() == edges.len() { Ok(()) } else { Err("the graph must be connected".into()) }
}

/// A tree and one more edge, or a single ring.
fn generate(random: &mut Random, kind: &str, edges: &mut Vec<Vec<i32>>) {
    let n = edges.len() as i32;
    if kind == "ring" {
        *edges = (0..n).map(|node| vec![node, (node + 1) % n]).collect();
    } else {
        *edges = random.tree_edges(edges.len());
        edges.push(random.distinct(2, 0, n - 1));
    }
    for edge in edges.iter_mut() {
        *edge = vec![edge[0].min(edge[1]) + 1, edge[0].max(edge[1]) + 1];
    }
    match kind {
        "ring" => {}
        "ascending" => edges.sort_unstable(),
        _ => random.shuffle(edges),
    }
}
