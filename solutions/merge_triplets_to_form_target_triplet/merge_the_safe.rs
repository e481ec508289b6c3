// A triplet that exceeds the target anywhere is useless, and any other is harmless. Merge all the
// harmless ones.
// Time O(n), space O(1).

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let mut merged = [0; 3];
        for triplet in &triplets {
            if (0..3).all(|place| triplet[place] <= target[place]) {
                for place in 0..3 {
                    merged[place] = merged[place].max(triplet[place]);
                }
            }
        }
        target == merged
    }
}
