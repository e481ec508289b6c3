/// Leaves no harmless match in the draft, then plants one for each place, and spoils one of them half the time.
fn generate(random: &mut Random, kind: &str, triplets: &mut Vec<Vec<i32>>, target: &mut Vec<i32>) {
    if kind == "duplicates" {
        return;
    }
    let n = triplets.len();
    for triplet in triplets.iter_mut().filter(|triplet| (0..3).all(|place| triplet[place] <= target[place])) {
        for place in 0..3 {
            triplet[place] = triplet[place].min(target[place] - 1).max(1);
        }
    }
    let anywhere = random.below(n);
    let mut rows = [0, n - 1, anywhere].map(|row| if random.chance(0.6) { row } else { random.below(n) });
    random.shuffle(&mut rows);
    for (place, row) in rows.into_iter().enumerate() {
        for other in 0..3 {
            triplets[row][other] = triplets[row][other].min(target[other]);
        }
        triplets[row][place] = target[place];
    }
    if random.chance(0.6) {
        let row = random.pick(&rows);
        let place = random.below(3);
        triplets[row][place] = (target[place] + random.pick(&[1, 1, -1])).clamp(1, 1000);
    }
}
