fn count_ways(candidates: &[i32], target: i32) -> u64 {
    let mut ways = [0; 41];
    ways[0] = 1;
    for &candidate in candidates {
        for sum in candidate..=target {
            ways[sum as usize] += ways[(sum - candidate) as usize];
        }
    }
    ways[target as usize]
}

fn validate(candidates: &[i32], target: i32) -> Result<(), String> {
    match count_ways(candidates, target) {
        ..150 => Ok(()),
        ways => Err(format!("there are {ways} combinations, but there must be fewer than 150")),
    }
}

/// Aims for many combinations, and lowers the target until they are few enough.
fn generate(random: &mut Random, kind: &str, candidates: &mut Vec<i32>, target: &mut i32) {
    if kind != "extremes" && random.chance(0.8) {
        *target = random.between(*target, 40);
    }
    if candidates.len() < 9 && random.chance(0.4) {
        *candidates = random.distinct(candidates.len(), 2, 14);
    }
    while count_ways(candidates, *target) >= 150 {
        *target -= 1;
    }
}
