fn validate(deadends: &[String], target: &str) -> Result<(), String> {
    if deadends.iter().any(|code| code == target) { Err("the target must not be a dead end".into()) } else { Ok(()) }
}

/// Scattered dead ends hardly ever change the answer, so these kinds build fences, walls and corridors of them.
fn generate(random: &mut Random, kind: &str, deadends: &mut Vec<String>, target: &mut String) {
    let mut end: i32 = target.parse().unwrap();
    let mut blocked: Vec<i32> = Vec::new();
    match kind {
        "fenced-target" | "fenced-start" | "duplicates" => {
            blocked = neighbours(if kind == "fenced-start" { 0 } else { end });
            if random.chance(0.75) {
                blocked.remove(random.below(8));
            }
        }
        "wall" => {
            end = random.word(4, "012389").parse().unwrap();
            let radius = random.between(1, 3);
            blocked = (0..10_000).filter(|&code| distance(code) == radius).collect();
            blocked.remove(random.below(blocked.len()));
        }
        "corridor" => {
            // A walk that never touches itself, with every code beside it blocked.
            end = 0;
            let mut walk = vec![0];
            for _ in 0..if deadends.len() > 400 { 80 } else { random.between(2, 40) } {
                let mut choices = neighbours(end);
                choices.retain(|code| !walk.contains(code) && !blocked.contains(code));
                if choices.is_empty() {
                    break;
                }
                end = random.pick(&choices);
                walk.push(end);
                blocked.extend(choices.into_iter().filter(|&code| code != end));
            }
            deadends.clear();
        }
        "sealed-pocket" => {
            // Several codes round the start or the target, with no way in or out.
            let mut pocket = vec![random.pick(&[0, end])];
            for _ in 0..random.between(1, 30) {
                let from = random.pick(&pocket);
                pocket.push(random.pick(&neighbours(from)));
            }
            blocked = pocket.iter().flat_map(|&code| neighbours(code)).filter(|code| !pocket.contains(code)).collect();
        }
        "jammed" => blocked.push(0),
        _ => {}
    }
    *target = format!("{end:04}");
    deadends.splice(0..0, blocked.iter().map(|code| format!("{code:04}")));
    deadends.retain(|code| code != target);
    deadends.truncate(500);
    random.shuffle(deadends);
}

fn neighbours(code: i32) -> Vec<i32> {
    let turn = |unit: i32, step: i32| code + ((code / unit + step) % 10 - code / unit % 10) * unit;
    [1, 10, 100, 1000].into_iter().flat_map(|unit| [turn(unit, 1), turn(unit, 9)]).collect()
}

/// The moves from 0000 when nothing is in the way.
fn distance(code: i32) -> i32 {
    [1, 10, 100, 1000].into_iter().map(|unit| code / unit % 10).map(|digit| digit.min(10 - digit)).sum()
}
