fn validate(times: &[Vec<i32>], _n: i32, _k: i32) -> Result<(), String> {
    helpers::validate_directed_edges(times, "links")
}

/// Reaches every node along a tree or a chain, adds other links, and sometimes cuts one node off.
fn generate(random: &mut Random, kind: &str, times: &mut Vec<Vec<i32>>, n: &mut i32, k: &mut i32) {
    *n = (*n).max(2);
    let order = random.distinct(*n as usize, 1, *n);
    *k = order[0];
    let slowest = if kind == "duplicates" { 2 } else { random.pick(&[9, 100]) };
    let mut links = BTreeMap::new();
    for index in 1..order.len() {
        let (parent, delay) = match kind {
            "chain" => (index - 1, 100),
            "winding" => (index - 1, random.between(0, 2)),
            _ => (random.below(index), random.between(0, slowest)),
        };
        links.insert((order[parent], order[index]), delay);
    }
    let count = match kind {
        "chain" => 0,
        "extremes" => times.len(),
        _ => times.len().min(order.len() * random.pick(&[2, 4, 20])),
    };
    for _ in 0..3 * count {
        let from = random.pick(&order);
        let to = random.pick(&order);
        let delay = if kind == "winding" { random.between(50, 100) } else { random.between(0, slowest) };
        if from != to && links.len() < count {
            links.entry((from, to)).or_insert(delay);
        }
    }
    if kind != "chain" && kind != "extremes" && random.chance(0.25) {
        let anywhere = random.pick(&order);
        let cut = random.pick(&[1, anywhere, *n]);
        links.retain(|&(_, to), _| to != cut);
    }
    *times = links.into_iter().map(|((from, to), delay)| vec![from, to, delay]).collect();
    random.shuffle(times);
}
