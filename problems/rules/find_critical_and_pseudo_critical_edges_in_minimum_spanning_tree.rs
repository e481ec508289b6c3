/// Without equal weights no edge is pseudo-critical, so most kinds draw the weights from a short range.
fn generate(random: &mut Random, kind: &str, n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    if ["ring", "heavy-path"].contains(&kind) {
        let mut labels: Vec<i32> = (0..*n).collect();
        random.shuffle(&mut labels);
        if kind == "ring" && *n > 2 {
            labels.push(labels[0]);
        }
        *edges = labels.windows(2).map(|ends| vec![ends[0].min(ends[1]), ends[0].max(ends[1]), 1]).collect();
    }
    let (low, high) = match kind {
        "few-weights" | "duplicates" => (1, 3),
        "many-ties" => (1, 1 + edges.len() as i32 / 5),
        "ring" | "extremes" => (999, 1000),
        "heavy-path" => (1000, 1000),
        _ => return,
    };
    for edge in edges.iter_mut() {
        edge[2] = random.between(low, high);
    }
    random.shuffle(edges);
}
