/// A shorter run of draws could show no bias.
const SHORTEST_RUN: usize = 20;
const LONG_RUN: usize = 4000;

fn apply(call: &Call, members: &mut BTreeSet<i32>) {
    match *call {
        Call::Insert(value) => _ = members.insert(value),
        Call::Remove(value) => _ = members.remove(&value),
        _ => {}
    }
}

fn validate(calls: &[Call]) -> Result<(), String> {
    let mut members = BTreeSet::new();
    for (index, call) in calls.iter().enumerate() {
        if *call == Call::GetRandom && members.is_empty() {
            return Err(format!("call {index} needs a set that is not empty"));
        }
        apply(call, &mut members);
    }
    Ok(())
}

fn generate(random: &mut Random, kind: &str, calls: &mut [Call]) {
    let run_length = LONG_RUN.min(calls.len());
    let mut members = BTreeSet::new();
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        // A few changes to a small set, and then enough draws to show their odds.
        if kind == "long-draws" {
            let value = random.between(-3, 8);
            let change = random.pick(&[Call::Insert(value), Call::Insert(value), Call::Remove(value)]);
            *call = if index % run_length < 12 { change } else { Call::GetRandom };
        }
        match *call {
            Call::GetRandom if members.is_empty() => *call = Call::Insert(random.between(-3, 3)),
            // Among many values, few removals would find theirs.
            Call::Remove(value) if random.chance(0.5) => {
                *call = Call::Remove(members.range(value..).next().copied().unwrap_or(value));
            }
            _ => {}
        }
        apply(call, &mut members);
    }
}

/// The set is the same throughout a run of draws, so each run has odds of its own.
fn check(calls: &[Call], _expected: &[i32], mut actual: &[i32]) -> Result<(), String> {
    let mut members = BTreeSet::new();
    let mut index = 0;
    for run in calls.chunk_by(|left, right| *left == Call::GetRandom && *right == Call::GetRandom) {
        apply(&run[0], &mut members);
        if run[0] == Call::GetRandom {
            let draws;
            (draws, actual) = actual.split_at(run.len());
            if let Some(offset) = draws.iter().position(|value| !members.contains(value)) {
                return Err(format!("call {}, getRandom(): {} is not in the set", index + offset, draws[offset]));
            }
            if draws.len() >= SHORTEST_RUN.max(members.len() / 10) {
                let odds: Vec<(i32, f64)> = members.iter().map(|&member| (member, 1.0)).collect();
                helpers::check_draws(&odds, draws).map_err(|why| format!("from call {index} on, {why}"))?;
            }
        }
        index += run.len();
    }
    Ok(())
}
