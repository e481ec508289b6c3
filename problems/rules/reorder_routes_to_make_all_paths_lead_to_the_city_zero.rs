/// Random trees are shallow. These kinds give long paths and hubs, with the roads in any order and direction.
fn generate(random: &mut Random, kind: &str, n: &mut i32, connections: &mut Vec<Vec<i32>>) {
    let mut labels: Vec<i32> = (0..*n).collect();
    helpers::sort_or_shuffle(random, kind, &mut labels[1..]);
    if kind == "star" && random.chance(0.5) {
        labels.swap(0, 1);
    }
    let outwards = match kind {
        "outwards" => 1.0,
        "inwards" => 0.0,
        _ => 0.5,
    };
    connections.clear();
    for city in 1..*n {
        let parent = match kind {
            "path" | "outwards" | "ascending" | "descending" => city - 1,
            "star" => 0,
            "thin" | "inwards" => (city - random.between(1, 3)).max(0),
            _ => random.between(0, city - 1),
        };
        let (near, far) = (labels[parent as usize], labels[city as usize]);
        connections.push(if random.chance(outwards) { vec![near, far] } else { vec![far, near] });
    }
    helpers::sort_or_shuffle(random, kind, connections);
}
