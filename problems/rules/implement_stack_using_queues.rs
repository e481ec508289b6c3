fn validate(calls: &[Call]) -> Result<(), String> {
    let mut size = 0;
    for (index, call) in calls.iter().enumerate().skip(1) {
        match call {
            Call::Push(_) => size += 1,
            Call::Pop | Call::Top if size == 0 => return Err(format!("call {index} needs a stack that is not empty")),
            Call::Pop => size -= 1,
            _ => {}
        }
    }
    Ok(())
}

/// Fills and drains the stack in waves. A `deep` one takes half the calls or more before its first pop.
/// A `drained` one only pushes and then only pops, so that the deepest item that can come back does.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let count = calls.len();
    if kind == "drained" {
        for (index, call) in calls.iter_mut().enumerate().skip(1) {
            *call = if index <= count / 2 { Call::Push(random.between(1, 9)) } else { Call::Pop };
        }
        return;
    }
    let opening = if kind == "deep" { count / 2 + random.below(count.div_ceil(2)) } else { 0 };
    let wave = 1 + random.below(count.div_ceil(2));
    let mut size = 0;
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        let growth = if opening == 0 && (index / wave).is_multiple_of(2) { 0.8 } else { 0.2 };
        *call = if index > opening && random.chance(0.3) {
            if size > 0 && random.chance(0.6) { Call::Top } else { Call::Empty }
        } else if index <= opening || size == 0 || random.chance(growth) {
            size += 1;
            Call::Push(random.between(1, 9))
        } else {
            size -= 1;
            Call::Pop
        };
    }
}
