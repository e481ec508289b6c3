// expect: wrong-answer
// Moves on after swapping a 2 away, without reading the value that took its place.

impl Solution {
    pub fn sort_colors(nums: &mut Vec<i32>) {
        let (mut low, mut next, mut high) = (0, 0, nums.len());
        while next < high {
            match nums[next] {
                0 => {
                    nums.swap(low, next);
                    low += 1;
                    next += 1;
                }
                1 => next += 1,
                _ => {
                    high -= 1;
                    nums.swap(next, high);
                    next += 1;
                }
            }
        }
    }
}
