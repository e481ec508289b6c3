/// Often sets the cooldown near the point where idling begins, or makes letters tie for the most.
fn generate(random: &mut Random, kind: &str, tasks: &mut Vec<char>, n: &mut i32) {
    if kind == "ties" {
        let mut letters: Vec<char> = ('A'..='Z').collect();
        random.shuffle(&mut letters);
        letters.truncate(1 + random.below(26.min(tasks.len())));
        *tasks = letters.into_iter().cycle().take(tasks.len()).collect();
        random.shuffle(tasks);
    }
    if kind != "extremes" && kind != "ascending" && random.chance(0.6) {
        let most = ('A'..='Z').map(|letter| tasks.iter().filter(|&&task| task == letter).count()).max().unwrap_or(1);
        *n = ((tasks.len() / most) as i32 + random.between(-2, 2)).clamp(0, 100);
    }
}
