/// Ties the thresholds to what can be earned. Random ones are nearly all open from the start or never.
fn generate(random: &mut Random, kind: &str, k: &mut i32, w: &mut i32, profits: &mut Vec<i32>, capital: &mut Vec<i32>) {
    let count = profits.len() as i32;
    match kind {
        "ladder" | "broken-ladder" => {
            *w = random.pick(&[0, (*w).min(400_000_000)]);
            let mut earned = *w;
            let mut projects = Vec::new();
            for &profit in profits.iter() {
                projects.push((profit.max(1), earned.min(999_999_999)));
                earned += profit.max(1);
            }
            if kind == "broken-ladder" {
                projects[random.below(count as usize)].1 += 1;
            }
            random.shuffle(&mut projects);
            (*profits, *capital) = projects.into_iter().unzip();
            *k = count;
        }
        "within-reach" => {
            *w = (*w).min(1000);
            *k = random.between((count / 3).max(1), count);
            let reach = *w + profits[..*k as usize].iter().sum::<i32>().min(900_000_000);
            capital.fill_with(|| if random.chance(0.3) { random.between(0, *w) } else { random.between(0, reach) });
        }
        "all-open" => {
            *w = capital.iter().copied().max().unwrap();
            *k = random.between(count - count / 4, count);
        }
        _ => {}
    }
}
