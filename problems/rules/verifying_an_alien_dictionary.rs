/// Sorts the words in the given alphabet, and half the time swaps two neighbours.
fn generate(random: &mut Random, kind: &str, words: &mut Vec<String>, order: &mut String) {
    let mut letters: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut letters);
    *order = letters.into_iter().collect();
    if kind == "shared-stems" || random.chance(0.4) {
        // Each word begins like an earlier one, and may end at once or go on with the first or last letter.
        let endings = [&order[..2], &order[24..]].concat();
        words[0] = random.word(20, order);
        for index in 1..words.len() {
            let earlier = &words[random.below(index)];
            let kept = earlier.len() - random.below(earlier.len().min(3));
            let added = random.below(3).min(20 - kept);
            words[index] = earlier[..kept].to_string() + &random.word(added, &endings);
        }
    }
    words.sort_by_cached_key(|word| word.chars().map(|letter| order.find(letter)).collect::<Vec<_>>());
    if words.len() > 1 && random.chance(0.55) {
        let anywhere = 1 + random.below(words.len() - 1);
        let place = random.pick(&[1, anywhere, anywhere, words.len() - 1]);
        words.swap(place - 1, place);
    }
}
