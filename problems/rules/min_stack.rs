fn validate(calls: &[Call]) -> Result<(), String> {
    let mut size = 0;
    for (index, call) in calls.iter().enumerate().skip(1) {
        match call {
            Call::Push(_) => size += 1,
            _ if size == 0 => return Err(format!("call {index} needs a stack that is not empty")),
            Call::Pop => size -= 1,
            _ => {}
        }
    }
    Ok(())
}

/// Pushes the draft's values. The stack tends to grow in the first half, and to shrink in the second.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    if kind == "deep" {
        fill_then_ask(random, calls);
        return;
    }
    let mut values = Vec::new();
    for call in calls.iter() {
        if let Call::Push(value) = *call {
            values.push(value);
        }
    }
    if values.len() < 2 {
        values.extend([random.between(-3, 3), random.between(-3, 3)]);
    }
    let count = calls.len();
    let mut size = 0;
    for index in 1..count {
        let growth = if 2 * index < count { 0.8 } else { 0.3 };
        calls[index] = if size > 0 && random.chance(0.45) {
            random.pick(&[Call::Top, Call::GetMin, Call::GetMin])
        } else if size == 0 || random.chance(growth) {
            size += 1;
            let keeps_order = kind == "ascending" || kind == "descending";
            Call::Push(if keeps_order { values[index * values.len() / count] } else { random.pick(&values) })
        } else {
            size -= 1;
            Call::Pop
        };
    }
}

/// Half the calls push and the rest ask for the minimum, which is the most work for a scan of the stack.
fn fill_then_ask(random: &mut Random, calls: &mut [Call]) {
    let pushes = calls.len() / 2;
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        *call = if index <= pushes { Call::Push(random.between(i32::MIN, i32::MAX)) } else { Call::GetMin };
    }
}
