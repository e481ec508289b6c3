// expect: time-limit
// Backtracks through every ladder that repeats no word.

impl Solution {
    pub fn ladder_length(begin_word: String, end_word: String, word_list: Vec<String>) -> i32 {
        fn shortest(word: &str, end: &str, words: &[String], used: &mut [bool]) -> Option<i32> {
            if word == end {
                return Some(1);
            }
            let mut lengths = Vec::new();
            for (index, next) in words.iter().enumerate() {
                if !used[index] && word.bytes().zip(next.bytes()).filter(|(a, b)| a != b).count() == 1 {
                    used[index] = true;
                    lengths.extend(shortest(next, end, words, used));
                    used[index] = false;
                }
            }
            Some(1 + lengths.into_iter().min()?)
        }
        shortest(&begin_word, &end_word, &word_list, &mut vec![false; word_list.len()]).unwrap_or(0)
    }
}
