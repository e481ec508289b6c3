// expect: wrong-answer
// Compares each count only with the next, without sorting the counts.

impl Solution {
    pub fn unique_occurrences(mut arr: Vec<i32>) -> bool {
        arr.sort_unstable();
        let counts: Vec<usize> = arr.chunk_by(|a, b| a == b).map(<[i32]>::len).collect();

        counts.windows(2).all(|pair| pair[0] != pair[1])
    }
}
