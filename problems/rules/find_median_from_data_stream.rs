fn validate(calls: &[Call]) -> Result<(), String> {
    match calls.get(1) {
        Some(Call::FindMedian) => Err("findMedian must come after an addNum".into()),
        _ => Ok(()),
    }
}

fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    if kind == "mostly-adds" {
        for call in &mut calls[1..] {
            if random.chance(0.95) {
                *call = Call::AddNum(random.between(-100_000, 100_000));
            }
        }
    }
    match calls.iter().position(|call| matches!(call, Call::AddNum(_))) {
        Some(first) => calls.swap(1, first),
        None => calls[1] = Call::AddNum(random.between(-100_000, 100_000)),
    }
    if let [_, _, .., last] = &mut calls[..] {
        *last = Call::FindMedian;
    }
}
