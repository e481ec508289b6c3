/// Cuts the note out of the magazine, and half the time makes it need one copy too many of one letter.
fn generate(random: &mut Random, kind: &str, ransom_note: &mut String, magazine: &mut String) {
    if kind == "wrapping-count" && magazine.len() > 256 {
        // The stock of one letter is just past what 8 or 16 bits can count.
        let copies = if magazine.len() > 1 << 16 { 1 << 16 } else { 256 };
        *magazine = "e".repeat(copies + 1) + &magazine[copies + 1..].replace('e', "f");
        *ransom_note = "e".repeat(2 + random.below(100));
        return;
    }
    if random.chance(0.1) {
        return;
    }
    let mut letters: Vec<char> = magazine.chars().collect();
    random.shuffle(&mut letters);
    let mut spare = letters.split_off(ransom_note.len().min(letters.len()));
    if random.chance(0.5) {
        let present = random.pick(&letters);
        let scarce = random.pick(&['a', 'z', present, present]);
        spare.retain(|&letter| letter == scarce);
        spare.push(scarce);
        for letter in letters.iter_mut().rev().filter(|letter| **letter != scarce) {
            let Some(copy) = spare.pop() else { break };
            *letter = copy;
        }
    }
    *ransom_note = letters.into_iter().collect();
}
