/// Random speeds give only a handful of fleets. Here arrival times rise toward the rear, or tie.
fn generate(random: &mut Random, kind: &str, target: &mut i32, position: &mut Vec<i32>, speed: &mut Vec<i32>) {
    if random.chance(0.3) {
        *target = random.between(*target, 1_000_000);
    }
    let usual = random.pick(&[3, 20, 1000]);
    for (&start, speed) in position.iter().zip(speed) {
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
