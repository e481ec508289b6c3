/// Random speeds give only a handful of fleets. Here arrival times rise toward the rear, or tie.
fn generate(random: &mut Random, kind: &str, target: &mut i32, position: &mut Vec<i32>, speed: &mut Vec<i32>) {
    if kind == "near-tie" && position.len() >= 2 {
        plant_near_tie(random, target, position, speed);
        return;
    }
    if random.chance(0.3) {
        *target = random.between(*target, 1_000_000);
    }
    let usual = random.pick(&[3, 20, 1000]);
    for (&start, speed) in position.iter().zip(speed.iter_mut()) {
        match kind {
            "many-fleets" => *speed = usual + i32::from(random.chance(0.1)),
            "ties" => {
                let distance = *target - start;
                let hours = random.between(1, 3);
                *speed = if distance % hours == 0 { distance / hours } else { distance };
            }
            _ => {}
        }
    }
}

/// The two front cars arrive so nearly together that single precision, or a tolerance, takes them to tie.
fn plant_near_tie(random: &mut Random, target: &mut i32, position: &mut Vec<i32>, speed: &mut [i32]) {
    let others = position.len() - 2;
    let cars = helpers::near_ratios(random, 999_999 - others as i64, 1_000_000);
    let farther = cars[0][0].max(cars[1][0]) as i32;
    *target = random.between(farther + others as i32 + 1, 1_000_000);
    *position = random.distinct(others, 0, *target - farther - 1);
    for [distance, pace] in cars {
        speed[position.len()] = pace as i32;
        position.push(*target - distance as i32);
    }
}
