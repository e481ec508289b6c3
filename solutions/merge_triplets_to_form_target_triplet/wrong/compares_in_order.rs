// expect: wrong-answer
// Compares whole triplets in dictionary order, not place by place.

impl Solution {
    pub fn merge_triplets(triplets: Vec<Vec<i32>>, target: Vec<i32>) -> bool {
        let fits = |triplet: &[i32]| triplet <= &target[..];
        (0..3).all(|place| triplets.iter().any(|triplet| triplet[place] == target[place] && fits(triplet)))
    }
}
