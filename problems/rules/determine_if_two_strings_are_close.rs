/// Deals the counts of the first word out to its letters anew, and half the time spoils the result slightly.
fn generate(random: &mut Random, kind: &str, word1: &mut String, word2: &mut String) {
    let mut alphabet: Vec<char> = ('a'..='z').collect();
    random.shuffle(&mut alphabet);
    let (mut letters, absent): (Vec<char>, Vec<char>) = alphabet.iter().partition(|&&letter| word1.contains(letter));
    if kind == "lookalike-counts" && word1.len() >= 4 {
        // Unequal counts with one sum, and the same set, squares, product, xor or low byte.
        let pairs: [[&[usize]; 2]; 6] = [
            [&[1, 3], &[2, 2]],
            [&[1, 1, 2, 3, 3], &[1, 2, 2, 2, 3]],
            [&[1, 5, 6], &[2, 3, 7]],
            [&[1, 6, 6], &[2, 2, 9]],
            [&[2, 5], &[3, 4]],
            [&[1, 514], &[257, 258]],
        ];
        let fitting: Vec<_> = pairs.into_iter().filter(|pair| pair[0].iter().sum::<usize>() <= word1.len()).collect();
        let pair = random.pick(&fitting);
        let extra = (word1.len() - pair[0].iter().sum::<usize>()) / pair[0].len();
        [*word1, *word2] = pair.map(|counts| spell(random, &alphabet, counts.iter().map(|copies| copies + extra)));
        return;
    }
    let mut counts: Vec<usize> = letters.iter().map(|&letter| word1.matches(letter).count()).collect();
    random.shuffle(&mut counts);
    let (one, other) = (random.below(counts.len()), random.below(counts.len()));
    match random.below(10) {
        0 | 1 if !absent.is_empty() => letters[one] = absent[0],
        2 | 3 => {
            counts[one] -= 1;
            counts[other] += 1;
        }
        4 => counts[one] -= 1,
        5 => return,
        _ => {}
    }
    *word2 = spell(random, &letters, counts.into_iter());
}

fn spell(random: &mut Random, letters: &[char], counts: impl Iterator<Item = usize>) -> String {
    let mut word: Vec<char> = letters.iter().zip(counts).flat_map(|(&letter, copies)| vec![letter; copies]).collect();
    random.shuffle(&mut word);
    word.into_iter().collect()
}
