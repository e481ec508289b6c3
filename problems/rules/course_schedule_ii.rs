fn validate(_num_courses: i32, prerequisites: &[Vec<i32>]) -> Result<(), String> {
    match prerequisites.iter().find(|pair| pair[0] == pair[1]) {
        Some(pair) => Err(format!("{pair:?} makes a course its own prerequisite")),
        None => Ok(()),
    }
}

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
    } else if !["chain", "diamonds"].contains(&kind) && !pairs.is_empty() && random.chance(0.35) {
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
        pairs.push(vec![last, first]);
    }
    let mut labels: Vec<i32> = (0..*num_courses).collect();
    helpers::sort_or_shuffle(random, kind, &mut labels);
    random.shuffle(&mut pairs);
    *prerequisites = pairs.iter().map(|pair| vec![labels[pair[1] as usize], labels[pair[0] as usize]]).collect();
}

fn check(num_courses: i32, prerequisites: &[Vec<i32>], expected: &[i32], actual: &[i32]) -> Result<(), String> {
    if expected.is_empty() && !actual.is_empty() {
        return Err("the prerequisites form a cycle, so the answer is empty".into());
    }
    if expected.is_empty() {
        return Ok(());
    }
    if actual.len() != expected.len() {
        return Err(format!("all {num_courses} courses can be taken, but the answer lists {}", actual.len()));
    }
    let mut places = vec![None; expected.len()];
    for (place, &course) in actual.iter().enumerate() {
        if !(0..num_courses).contains(&course) {
            return Err(format!("there is no course {course}"));
        }
        if places[course as usize].replace(place).is_some() {
            return Err(format!("course {course} is listed twice"));
        }
    }
    match prerequisites.iter().find(|pair| places[pair[0] as usize] < places[pair[1] as usize]) {
        Some(pair) => Err(format!("course {} comes before its prerequisite {}", pair[0], pair[1])),
        None => Ok(()),
    }
}
