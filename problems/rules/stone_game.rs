fn validate(piles: &[i32]) -> Result<(), String> {
    if piles.iter().sum::<i32>() % 2 == 1 { Ok(()) } else { Err("the total of stones must be odd".into()) }
}

/// Makes the total odd. In a narrow win the row is a mirror image but for one stone, so little room is left for error.
fn generate(random: &mut Random, kind: &str, piles: &mut Vec<i32>) {
    let count = piles.len();
    if kind == "narrow-win" {
        for index in 0..count / 2 {
            piles[count - 1 - index] = piles[index];
        }
    }
    if piles.iter().sum::<i32>() % 2 == 0 {
        let place = random.below(count);
        piles[place] += if piles[place] == 1 { 1 } else { -1 };
    }
}
