// expect: time-limit
// Searches the whole list for an unused word at every piece of every start: O(n
// m^2).

impl Solution {
    pub fn find_substring(s: String, words: Vec<String>) -> Vec<i32> {
        let width = words[0].len();
        let mut starts = Vec::new();
        for (start, stretch) in s.as_bytes().windows(words.len() * width).enumerate() {
            let mut used = vec![false; words.len()];
            let is_chain = stretch.chunks(width).all(|piece| {
                let found = (0..words.len()).find(|&index| !used[index] && words[index].as_bytes() == piece);
                found.map(|index| used[index] = true).is_some()
            });
            if is_chain {
                starts.push(start as i32);
            }
        }
        starts
    }
}
