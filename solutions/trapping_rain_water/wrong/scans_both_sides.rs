// expect: time-limit
// Finds the tallest column on each side of every column with a fresh scan.
// That is O(n^2), though each maximum follows from its neighbour's.

impl Solution {
    pub fn trap(height: Vec<i32>) -> i32 {
        let mut water = 0;
        for (index, column) in height.iter().enumerate() {
            let left = height[..=index].iter().max().unwrap();
            let right = height[index..].iter().max().unwrap();
            water += left.min(right) - column;
        }
        water
    }
}
