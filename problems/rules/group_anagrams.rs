/// Turns many words into shuffles of an earlier one, some with one letter changed.
fn generate(random: &mut Random, kind: &str, strs: &mut Vec<String>) {
    if kind == "constant" {
        return;
    }
    let share = if kind == "few-anagrams" { 0.02 } else { random.pick(&[0.3, 0.6, 0.9]) };
    for index in 1..strs.len() {
        if !random.chance(share) {
            continue;
        }
        let mut letters: Vec<char> = strs[random.below(index)].chars().collect();
        if !letters.is_empty() && random.chance(0.25) {
            let other = char::from(b'a' + random.below(26) as u8);
            letters[0] = random.pick(&['a', 'z', other, letters[letters.len() - 1]]);
        }
        random.shuffle(&mut letters);
        strs[index] = letters.into_iter().collect();
    }
    random.shuffle(strs);
}
