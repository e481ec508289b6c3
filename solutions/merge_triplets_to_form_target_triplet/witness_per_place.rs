// Each place needs a triplet that matches the target there and exceeds it nowhere.
// Time O(n), space O(1).

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let fits = |triplet: &[i32]| triplet.iter().zip(&target).all(|(value, limit)| value <= limit);
        (0..3).all(|place| triplets.iter().any(|triplet| triplet[place] == target[place] && fits(triplet)))
    }
}
