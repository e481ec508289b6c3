// Replace every letter by its place in the alphabet. The usual order of lists then applies.
// Time O(n) for n letters in all, space O(longest word).

impl Solution {
    pub fn is_alien_sorted(words: Vec<String>, order: String) -> bool {
        words.iter().map(|word| word.chars().map(|letter| order.find(letter)).collect::<Vec<_>>()).is_sorted()
    }
}
