/// Makes a tree, and half of the time removes, adds or moves one edge.
fn generate(random: &mut Random, kind: &str, n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    if kind == "extremes" {
        *edges = random.edges(*n as usize, if *n == 2000 { 5000 } else { edges.len() });
        return;
    }
    *edges = random.tree_edges(*n as usize);
    let change = random.pick(&["none", "none", "none", "remove", "add", "move", "move"]);
    if ["remove", "move"].contains(&change) {
        edges.pop();
    }
    if ["add", "move"].contains(&change) && *n > 2 {
        edges.push(random.distinct(2, 0, *n - 1));
    }
    random.shuffle(edges);
}
