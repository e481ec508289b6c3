/// Puts the points on a small lattice, where squares are common. `one-square` piles them on three corners.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    if kind == "lookalike" && calls.len() > 4 {
        for (call, planted) in calls[1..].iter_mut().zip(std::iter::repeat_with(|| false_square(random)).flatten()) {
            *call = planted;
        }
        return;
    }
    let n = calls.len();
    let steps = match kind {
        "one-square" | "duplicates" => 1,
        _ => random.between(1, (n as i32).isqrt() / 2),
    };
    let any = random.between(1, 1000 / steps);
    let spacing = if kind == "extremes" { 1000 / steps } else { random.pick(&[1, any]) };
    let room = 1000 - steps * spacing;
    let origin = [0; 2].map(|_| {
        let anywhere = random.between(0, room);
        random.pick(&[0, anywhere, room])
    });
    for (index, call) in calls.iter_mut().enumerate().skip(1) {
        let is_last = index + 1 == n;
        let cell = match kind {
            "one-square" if is_last => [0, 0],
            "one-square" => [[0, 1], [1, 0], [1, 1]][index % 3],
            _ => [random.between(0, steps), random.between(0, steps)],
        };
        let share_of_adds = if 2 * index < n { 0.9 } else { 0.45 };
        let adds = !is_last && (kind == "one-square" || random.chance(share_of_adds));
        let mut point = vec![origin[0] + spacing * cell[0], origin[1] + spacing * cell[1]];
        if kind == "random" && random.chance(0.1) {
            let axis = random.below(2);
            point[axis] = (point[axis] + random.pick(&[-1, 1])).clamp(0, 1000);
        }
        *call = if adds { Call::Add(point) } else { Call::Count(point) };
    }
}

/// Asks about a square that lacks a corner, after adding a point that a careless key takes for that corner.
fn false_square(random: &mut Random) -> [Call; 4] {
    let mut lookalikes = if random.chance(0.4) {
        // Without a separator, 1 and 23 read as 12 and 3 do.
        let [a, b, c] = [0; 3].map(|_| random.between(1, 9));
        [[a, 10 * b + c], [10 * a + b, c]]
    } else {
        // These agree in x * base + y.
        let base = random.pick(&[10, 31, 37, 100, 256, 512, 1000]);
        let (x, y) = (random.between(0, 999), random.between(base, 1000));
        [[x, y], [x + 1, y - base]]
    };
    if random.chance(0.3) {
        lookalikes = lookalikes.map(|[x, y]| [y, x]);
    }
    let [[x, y], lookalike] = lookalikes;
    let side = random.between(1, 500);
    let [far_x, far_y] = [x, y].map(|near| if near < 500 { near + side } else { near - side });
    [Call::Add(lookalike.into()), Call::Add(vec![far_x, y]), Call::Add(vec![far_x, far_y]), Call::Count(vec![x, far_y])]
}
