// expect: wrong-answer
// Uses a triplet that matches in one place even if it is too large in another.

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        (0..3).all(|place| triplets.iter().any(|triplet| triplet[place] == target[place]))
    }
}
