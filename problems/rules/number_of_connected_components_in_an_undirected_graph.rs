/// Takes a tree with some edges cut, or random edges from few to many.
fn generate(random: &mut Random, kind: &str, n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    *n = (*n).max(2);
    let nodes = *n as usize;
    if kind == "forest" || kind == "constant" {
        *edges = random.tree_edges(nodes);
        edges.truncate((nodes - 1).saturating_sub(random.below(5)).max(1));
    } else {
        let count = if kind == "extremes" { 5 * nodes / 2 } else { 1 + random.below(nodes) };
        *edges = random.edges(nodes, count);
    }
    if kind != "ascending" {
        for edge in edges.iter_mut() {
            random.shuffle(edge);
        }
    }
}
