/// Plants a judge among the draft's pairs, and often spoils that by a single pair.
fn generate(random: &mut Random, kind: &str, n: &mut i32, trust: &mut Vec<Vec<i32>>) {
    if *n == 1 || kind == "random" {
        return;
    }
    let anyone = random.between(1, *n);
    let judge = random.pick(&[1, *n, anyone, anyone]);
    let mut others: Vec<i32> = (1..=*n).filter(|&person| person != judge).collect();
    random.shuffle(&mut others);
    trust.retain(|pair| kind != "judge-alone" && !pair.contains(&judge));
    trust.truncate(10_000 - *n as usize);
    match kind {
        "one-doubter" | "duplicates" => others.truncate(others.len() - 1),
        "judge-trusts" | "descending" => trust.push(vec![judge, others[0]]),
        _ => {}
    }
    trust.extend(others.into_iter().map(|person| vec![person, judge]));
    helpers::sort_or_shuffle(random, kind, trust);
}
