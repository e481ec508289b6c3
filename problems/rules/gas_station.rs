fn validate(gas: &[i32], cost: &[i32]) -> Result<(), String> {
    let mut levels = vec![0];
    for station in 0..2 * gas.len() {
        levels.push(levels[station] + gas[station % gas.len()] - cost[station % gas.len()]);
    }
    // With enough fuel in all, a start works if the level never falls below its own.
    let mut lowest = i32::MAX;
    let mut starts = 0;
    for (station, &level) in levels.iter().enumerate().rev() {
        if station < gas.len() && level <= lowest {
            starts += 1;
        }
        lowest = lowest.min(level);
    }
    if starts > 1 && levels[gas.len()] >= 0 {
        Err(format!("{starts} stations work, but the answer must be unique"))
    } else {
        Ok(())
    }
}

/// Draws the tank's level from the start onwards, always above where it ends, so no other start works.
fn generate(random: &mut Random, kind: &str, gas: &mut Vec<i32>, cost: &mut Vec<i32>) {
    let n = gas.len();
    if kind == "descending" && n > 1 && gas.iter().sum::<i32>() < cost.iter().sum() {
        return;
    }
    let step = if kind == "extremes" || kind == "plateau" { 10_000 } else { random.pick(&[2, 5, 100, 10_000]) };
    let end = if kind == "plateau" { -1 } else { random.pick(&[-1, 0, 0, 0, 1]) };
    let mut level = 0;
    for station in 0..n {
        let left = (n - 1 - station) as i32;
        let wanted = match kind {
            "plateau" => 1 + station as i32 / 20,
            "mountain" => level + step,
            _ => level + random.between(-step, step),
        };
        let next = if left == 0 { end } else { wanted.clamp(end + 1, end + left * step).min(level + step) };
        let gain = next - level;
        cost[station] = random.between((-gain).max(0), step.min(step - gain));
        gas[station] = cost[station] + gain;
        level = next;
    }
    let anywhere = random.below(n);
    let start = if kind == "plateau" { 0 } else { random.pick(&[0, n - 1, anywhere, anywhere]) };
    gas.rotate_right(start);
    cost.rotate_right(start);
}
