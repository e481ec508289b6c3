fn validate(_n: i32, flights: &[Vec<i32>], src: i32, dst: i32, _k: i32) -> Result<(), String> {
    if src == dst {
        return Err("src and dst must differ".into());
    }
    helpers::validate_directed_edges(flights, "flights")
}

/// Lays the cities along a line. Long flights cost more for each city passed, so every extra stop saves money.
fn generate(
    random: &mut Random,
    kind: &str,
    n: &mut i32,
    flights: &mut Vec<Vec<i32>>,
    src: &mut i32,
    dst: &mut i32,
    k: &mut i32,
) {
    let cities = *n as usize;
    let line = random.distinct(cities, 0, *n - 1);
    let end = if kind == "chain" || random.chance(0.7) { cities - 1 } else { 1 + random.below(cities - 1) };
    *src = line[0];
    *dst = line[end];
    let mut prices = BTreeMap::new();
    if kind != "random" && kind != "extremes" {
        for pair in line.windows(2) {
            prices.insert((pair[0], pair[1]), if kind == "chain" { 10_000 } else { random.between(1, 3) });
        }
    }
    let count = match kind {
        "chain" => 0,
        "extremes" => cities * (cities - 1) / 2,
        _ => (cities * random.pick(&[2, 3, 10])).min(cities * (cities - 1) / 2),
    };
    for _ in 0..4 * count {
        let from = random.below(cities);
        let to = random.below(cities);
        let price = match kind {
            "random" | "extremes" => random.between(1, 10_000),
            _ if to > from => (((to - from).pow(2) as i32) + random.between(1, 2 * (to - from) as i32 + 4)).min(10_000),
            _ => random.between(1, 100),
        };
        if from != to && prices.len() < count {
            prices.entry((line[from], line[to])).or_insert(price);
        }
    }
    *flights = prices.into_iter().map(|((from, to), price)| vec![from, to, price]).collect();
    random.shuffle(flights);
    *k = match kind {
        "chain" => (*n - 2 - random.pick(&[0, 0, 1])).max(0),
        "ascending" => *n - 1,
        _ => random.between(0, *n - 1) / random.pick(&[1, 2, 4]),
    };
}
