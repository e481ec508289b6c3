/// Random conditions nearly always hold a cycle, so these follow a hidden order, with a cycle only where asked for.
fn generate(
    random: &mut Random,
    kind: &str,
    k: &mut i32,
    row_conditions: &mut Vec<Vec<i32>>,
    col_conditions: &mut Vec<Vec<i32>>,
) {
    for (axis, conditions) in [("row", row_conditions), ("column", col_conditions)] {
        let mut order: Vec<i32> = (1..=*k).collect();
        helpers::sort_or_shuffle(random, kind, &mut order);
        if kind == "chain" || kind.ends_with("ring") {
            *conditions = order.windows(2).map(<[i32]>::to_vec).collect();
        } else {
            for (pair, index) in conditions.iter_mut().zip(0..) {
                let mut places = random.distinct(2, 0, *k - 1);
                places.sort_unstable();
                if kind == "duplicates" && index % 2 == 0 {
                    places = vec![0, 1];
                }
                *pair = places.iter().map(|&place| order[place as usize]).collect();
            }
        }
        if kind.starts_with(axis) {
            let (first, last) = (order[0], order[order.len() - 1]);
            conditions.truncate(9_999);
            let back =
                if kind.ends_with("ring") { vec![last, first] } else { vec![conditions[0][1], conditions[0][0]] };
            conditions.push(back);
        }
        random.shuffle(conditions);
    }
}

fn check(
    k: i32,
    row_conditions: &[Vec<i32>],
    col_conditions: &[Vec<i32>],
    expected: &[Vec<i32>],
    actual: &[Vec<i32>],
) -> Result<(), String> {
    match (expected.is_empty(), actual.is_empty()) {
        (true, true) => return Ok(()),
        (true, false) => return Err("the conditions form a cycle, so the answer is empty".into()),
        (false, true) => return Err("the answer is empty, but a matrix exists".into()),
        (false, false) => {}
    }
    let side = k as usize;
    if actual.len() != side || actual.iter().any(|cells| cells.len() != side) {
        return Err(format!("the matrix must be {k} by {k}"));
    }
    let mut places = HashMap::new();
    for (row, cells) in actual.iter().enumerate() {
        for (column, &number) in cells.iter().enumerate().filter(|(_, number)| **number != 0) {
            if !(1..=k).contains(&number) {
                return Err(format!("{number} is not a number from 0 to {k}"));
            }
            if places.insert(number, [row, column]).is_some() {
                return Err(format!("{number} occurs twice"));
            }
        }
    }
    if let Some(number) = (1..=k).find(|number| !places.contains_key(number)) {
        return Err(format!("{number} is missing"));
    }
    for (axis, conditions, relation) in [(0, row_conditions, "above"), (1, col_conditions, "to the left of")] {
        if let Some(pair) = conditions.iter().find(|pair| places[&pair[0]][axis] >= places[&pair[1]][axis]) {
            return Err(format!("{} is not {relation} {}", pair[0], pair[1]));
        }
    }
    Ok(())
}
