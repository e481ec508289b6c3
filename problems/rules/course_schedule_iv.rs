/// Lays the pairs along a hidden order. The dense kind leaves one course out, so that a search for it tries everything.
fn generate(
    random: &mut Random,
    kind: &str,
    num_courses: &mut i32,
    prerequisites: &mut Vec<Vec<i32>>,
    queries: &mut Vec<Vec<i32>>,
) {
    let count = *num_courses;
    let mut pairs: Vec<Vec<i32>> = match kind {
        "chain" | "descending" => (1..count).map(|course| vec![course - 1, course]).collect(),
        "two-chains" => (2..count).map(|course| vec![course - 2, course]).collect(),
        "sparse" | "duplicates" => random.edges(count as usize, prerequisites.len().min(2 * count as usize)),
        "dense" => (0..count - 1).flat_map(|after| (0..after).map(move |before| vec![before, after])).collect(),
        _ => random.edges(count as usize, prerequisites.len()),
    };
    let mut labels: Vec<i32> = (0..count).collect();
    helpers::sort_or_shuffle(random, kind, &mut labels);
    random.shuffle(&mut pairs);
    *prerequisites = pairs.iter().map(|pair| vec![labels[pair[0] as usize], labels[pair[1] as usize]]).collect();
    for query in queries.iter_mut() {
        *query = random.distinct(2, 0, count - 1);
    }
    let place = random.below(queries.len());
    queries[place] = vec![labels[0], labels[count as usize - 1]];
}
