/// Says whether the positive scores and the negative ones both sum within 32 bits, and so any choice of them does.
fn sums_fit(record: &[i64]) -> bool {
    let gains: i64 = record.iter().filter(|&&score| score > 0).sum();
    let losses: i64 = record.iter().filter(|&&score| score < 0).sum();
    i32::try_from(gains).is_ok() && i32::try_from(losses).is_ok()
}

/// Applies a legal operation, or leaves the record as it is.
fn apply(record: &mut Vec<i64>, operation: &str) -> Result<(), String> {
    let score = match (operation, &record[..]) {
        ("C", [_, ..]) => {
            record.pop();
            return Ok(());
        }
        ("D", [.., last]) => 2 * last,
        ("+", [.., before, last]) => before + last,
        ("C" | "D" | "+", _) => return Err(format!("{operation} finds too few scores")),
        _ => match operation.parse::<i64>() {
            Ok(score @ -30_000..=30_000) if score.to_string() == operation => score,
            _ => return Err(format!("{operation:?} is neither an operation nor an integer from -30000 to 30000")),
        },
    };
    record.push(score);
    if sums_fit(record) {
        return Ok(());
    }
    record.pop();
    Err("a sum of scores does not fit in 32 bits".into())
}

fn validate(operations: &[String]) -> Result<(), String> {
    let mut record = Vec::new();
    operations.iter().try_for_each(|operation| apply(&mut record, operation))
}

/// Plays the game as it writes, and draws again whenever an operation would be illegal.
fn generate(random: &mut Random, kind: &str, operations: &mut Vec<String>) {
    let n = operations.len();
    let reach = random.pick(&[3, 40, 30_000]);
    let mut record = Vec::new();
    for (index, operation) in operations.iter_mut().enumerate() {
        let mut choices: &[&str] = match kind {
            "pile-then-cancel" if index <= n / 2 || index + 2 >= n => &["", "", "D", "+"],
            "pile-then-cancel" => &["C"],
            "growing" => &["D", "+"],
            _ => &["", "", "C", "D", "+"],
        };
        loop {
            *operation = match random.pick(choices) {
                "" if kind == "extremes" => random.pick(&[-30_000, -1, 0, 30_000]).to_string(),
                "" => random.between(-reach, reach).to_string(),
                symbol => symbol.into(),
            };
            if apply(&mut record, operation).is_ok() {
                break;
            }
            choices = &["", "C"];
        }
    }
}
