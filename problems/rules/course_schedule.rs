/// Builds a graph without cycles along a hidden order, then often adds one pair that closes a cycle.
fn generate(random: &mut Random, kind: &str, num_courses: &mut i32, prerequisites: &mut Vec<Vec<i32>>) {
    let n = *num_courses as usize;
    let count = if random.chance(0.3) { random.below(prerequisites.len() + 1) } else { prerequisites.len() };
    let mut pairs: Vec<Vec<i32>> = match kind {
        "chain" | "ring" => (1..*num_courses).map(|course| vec![course - 1, course]).collect(),
        "diamonds" => (0..*num_courses)
            .flat_map(|a| [vec![a, a + 1], vec![a, a + 2]])
            .filter(|pair| pair[1] < *num_courses)
            .collect(),
        _ => random.edges(n, count),
    };
    if kind == "ring" && n > 1 {
        pairs.push(vec![*num_courses - 1, 0]);
    } else if !["chain", "diamonds"].contains(&kind) && !pairs.is_empty() && random.chance(0.6) {
        if pairs.len() > n {
            pairs.swap_remove(0);
        }
        let mut next = vec![None; n];
        for pair in &pairs {
            next[pair[0] as usize] = Some(pair[1]);
        }
        let first = pairs[0][0];
        let mut last = pairs[0][1];
        while let Some(further) = next[last as usize] {
            if !random.chance(0.8) {
                break;
            }
            last = further;
        }
        pairs.push(vec![last, if random.chance(0.1) { last } else { first }]);
    }
    let mut labels: Vec<i32> = (0..*num_courses).collect();
    helpers::sort_or_shuffle(random, kind, &mut labels);
    random.shuffle(&mut pairs);
    *prerequisites = pairs.iter().map(|pair| vec![labels[pair[1] as usize], labels[pair[0] as usize]]).collect();
}
