/// Keeps the rows fewer than the characters. With as many or more, the answer is just `s`.
fn generate(random: &mut Random, kind: &str, s: &mut String, num_rows: &mut i32) {
    let length = s.len() as i32;
    *num_rows = match kind {
        "few-rows" => random.between(1, 5),
        "many-rows" => random.between(1, length / 2 + 1),
        "one-turn" => random.between(length / 2, length).max(1),
        _ => *num_rows,
    };
}
