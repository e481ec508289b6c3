/// Random speeds give only a handful of fleets. Here arrival times rise toward the rear, or tie.
fn generate(random: &mut Random, kind: &str, target: &mut i32, position: &mut Vec<i32>, speed: &mut Vec<i32>) {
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
    separate_near_ties(*target, position, speed);
}

/// Many solutions divide in single precision. This slows any car that they would wrongly take to tie with its leader.
fn separate_near_ties(target: i32, position: &[i32], speed: &mut [i32]) {
    let mut order: Vec<usize> = (0..position.len()).collect();
    order.sort_unstable_by_key(|&car| target - position[car]);
    let mut lead = 0.0;
    for car in order {
        let time = |speed: i32| f64::from(target - position[car]) / f64::from(speed);
        if time(speed[car]) > lead && time(speed[car]) < lead * (1.0 + 5e-7) {
            speed[car] = (speed[car] - 1).max(1);
        }
        lead = time(speed[car]).max(lead);
    }
}
