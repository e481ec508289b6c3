/// A random k often covers every zero. This mostly keeps it below their number, and varies how they are spread.
fn generate(random: &mut Random, kind: &str, nums: &mut Vec<i32>, k: &mut i32) {
    // The best window joins lone 1s, and touches none of the many longer runs, which lie too far apart to join.
    if kind == "decoys" && nums.len() >= 30 {
        let flips = 3 + random.below(3);
        for (index, value) in nums.iter_mut().enumerate() {
            *value = i32::from(index % (flips + 4) < 3);
        }
        let width = 4 * flips + 3;
        let start = random.below(nums.len() - width + 1);
        nums[start..start + width].fill(0);
        for step in 0..=flips {
            nums[start + flips + 1 + 2 * step] = 1;
        }
        *k = flips as i32;
        return;
    }
    let rare = 1.0 / (nums.len() as f64).sqrt();
    let mut current = random.between(0, 1);
    for value in nums.iter_mut() {
        match kind {
            "few-zeros" => *value = i32::from(!random.chance(rare)),
            "mostly-zeros" => *value = i32::from(random.chance(0.1)),
            "long-runs" => {
                current ^= i32::from(random.chance(rare));
                *value = current;
            }
            _ => {}
        }
    }
    let zeros = nums.iter().filter(|&&value| value == 0).count() as i32;
    if kind == "exact-budget" {
        *k = (zeros - random.between(0, 1)).max(0);
    } else if kind == "mostly-zeros" {
        // On the largest input, the best window holds more zeros than 16 bits can count.
        *k = random.between(zeros * 4 / 5, zeros * 9 / 10);
    } else if kind != "extremes" {
        let most = random.pick(&[zeros.isqrt(), zeros]);
        *k = random.between(0, most);
    }
}
