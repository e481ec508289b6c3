/// Random runs are short. These kinds zigzag all the way, or but for a few flat steps and repeated directions.
fn generate(random: &mut Random, kind: &str, arr: &mut Vec<i32>) {
    if !kind.ends_with("zigzag") {
        return;
    }
    let (phase, swing) = (random.below(2), random.pick(&[2, 1000, 500_000_000]));
    for (index, value) in arr.iter_mut().enumerate() {
        let sign = if index % 2 == phase { 1 } else { -1 };
        *value = 500_000_000 + sign * random.between(1, swing);
    }
    if kind == "broken-zigzag" && arr.len() > 2 {
        for _ in 0..1 + random.below(3) {
            let place = 1 + random.below(arr.len() - 1);
            let value = if random.chance(0.5) { arr[place] } else { (arr[place - 1] + arr[place]) / 2 };
            arr.insert(place, value);
            arr.pop();
        }
    }
}
