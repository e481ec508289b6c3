fn generate(_random: &mut Random, kind: &str, temperatures: &mut Vec<i32>) {
    if kind == "long-wait" {
        temperatures.sort_unstable_by(|a, b| b.cmp(a));
        temperatures.rotate_left(1);
        if let Some(last) = temperatures.last_mut() {
            *last = 100;
        }
    }
}
