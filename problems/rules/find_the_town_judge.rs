/// Another pair whose digits, written together, are those of `[person, judge]`.
fn lookalike(person: i32, judge: i32, n: i32) -> Option<Vec<i32>> {
    let digits = format!("{person}{judge}");
    (1..digits.len())
        .map(|cut| digits.split_at(cut))
        .filter(|(_, right)| !right.starts_with('0'))
        .map(|(left, right)| vec![left.parse().unwrap(), right.parse().unwrap()])
        .find(|pair| pair[0] != pair[1] && pair.iter().all(|&other| other <= n && other != judge))
}

/// Plants a judge among the draft's pairs, and often spoils that by a single pair.
fn generate(random: &mut Random, kind: &str, n: &mut i32, trust: &mut Vec<Vec<i32>>) {
    if *n == 1 || kind == "random" {
        return;
    }
    let anyone = random.between(1, *n);
    let judge =
        if kind == "lookalike" { random.between(1, (*n).min(99)) } else { random.pick(&[1, *n, anyone, anyone]) };
    let mut others: Vec<i32> = (1..=*n).filter(|&person| person != judge).collect();
    random.shuffle(&mut others);
    trust.retain(|pair| kind != "judge-alone" && !pair.contains(&judge));
    trust.truncate(10_000 - *n as usize * if kind == "judge-trusts-many" { 2 } else { 1 });
    match kind {
        "one-doubter" | "duplicates" => others.truncate(others.len() - 1),
        "judge-trusts" | "descending" => trust.push(vec![judge, others[0]]),
        // A power of two, which a narrow counter takes for zero.
        "judge-trusts-many" => {
            trust.extend(others[..1 << others.len().ilog2()].iter().map(|&person| vec![judge, person]));
        }
        "lookalike" => {
            let found = others.iter().find_map(|&person| Some((person, lookalike(person, judge, *n)?)));
            if let Some((doubter, pair)) = found {
                others.retain(|&person| person != doubter);
                trust.retain(|other| *other != pair);
                trust.push(pair);
            }
        }
        _ => {}
    }
    trust.extend(others.into_iter().map(|person| vec![person, judge]));
    helpers::sort_or_shuffle(random, kind, trust);
}
