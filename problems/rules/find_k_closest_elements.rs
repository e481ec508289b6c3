/// Puts x among the items: anywhere, halfway between the two ends of a window, or beside long runs of equal items.
fn generate(random: &mut Random, kind: &str, arr: &mut Vec<i32>, k: &mut i32, x: &mut i32) {
    if kind == "plateaus" {
        let values: Vec<i32> = (0..4).map(|_| random.pick(arr)).collect();
        arr.fill_with(|| random.pick(&values));
        arr.sort_unstable();
        *k = random.between(1, (arr.len() as i32 / 4).max(1));
    }
    if kind == "inside" || kind == "plateaus" {
        *x = (random.pick(arr) + random.between(-1, 1)).clamp(-10_000, 10_000);
    } else if kind == "tie" && arr.len() > 1 {
        *k = random.between(1, arr.len() as i32 - 1);
        let start = random.below(arr.len() - *k as usize);
        *x = (arr[start] + arr[start + *k as usize]) / 2;
    }
}
