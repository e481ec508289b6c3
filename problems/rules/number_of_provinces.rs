fn validate(is_connected: &[Vec<i32>]) -> Result<(), String> {
    for (city, row) in is_connected.iter().enumerate() {
        if row[city] != 1 {
            return Err(format!("isConnected[{city}][{city}] must be 1"));
        }
        if let Some(other) = (0..city).find(|&other| row[other] != is_connected[other][city]) {
            return Err(format!("isConnected[{city}][{other}] must equal isConnected[{other}][{city}]"));
        }
    }
    Ok(())
}

/// A random matrix is one province, so this deals the cities into groups and joins each as a path, a tree or a clique.
fn generate(random: &mut Random, kind: &str, is_connected: &mut Vec<Vec<i32>>) {
    let count = is_connected.len();
    let most = match kind {
        "snake" | "constant" => 1,
        "sparse" => 20 * count,
        _ => random.pick(&[2, 3, 8, count]),
    };
    let mut groups = vec![Vec::new(); most];
    let mut cities: Vec<usize> = (0..count).collect();
    random.shuffle(&mut cities);
    *is_connected = vec![vec![0; count]; count];
    for city in cities {
        let group = &mut groups[random.below(most)];
        let mut roads = vec![city];
        match kind {
            _ if group.is_empty() => {}
            "paths" | "snake" => roads.extend(group.last()),
            "cliques" | "constant" => roads.extend(group.iter()),
            "dense" => roads.extend((0..3).map(|_| random.pick(group))),
            _ => roads.push(random.pick(group)),
        }
        for other in roads {
            is_connected[city][other] = 1;
            is_connected[other][city] = 1;
        }
        group.push(city);
    }
}
