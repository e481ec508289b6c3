/// Random trees are shallow. These kinds give long paths, hubs and lopsided trees, under shuffled labels.
fn generate(random: &mut Random, kind: &str, n: &mut i32, edges: &mut Vec<Vec<i32>>) {
    let handle = random.between(*n / 4, *n * 3 / 4);
    let legs = random.between(3, 6);
    let mut labels: Vec<i32> = (0..*n).collect();
    helpers::sort_or_shuffle(random, kind, &mut labels);
    edges.clear();
    for node in 1..*n {
        let parent = match kind {
            "path" | "ascending" => node - 1,
            "star" => 0,
            "broom" => (node - 1).min(handle),
            "spider" => (node - legs).max(0),
            "thin" | "descending" => (node - random.between(1, 3)).max(0),
            "binary" => (node - 1) / 2,
            _ => random.between(0, node - 1),
        };
        let mut edge = vec![labels[parent as usize], labels[node as usize]];
        random.shuffle(&mut edge);
        edges.push(edge);
    }
    helpers::sort_or_shuffle(random, kind, edges);
}
