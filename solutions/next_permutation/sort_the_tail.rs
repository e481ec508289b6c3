// Going leftward, keep the values already passed in ascending order. The first value that has a
// greater one among them trades places with the least such.
// Time O(n^2), space O(1).

impl Solution {
    pub fn next_permutation(nums: &mut Vec<i32>) {
        for place in (0..nums.len()).rev() {
            if let Some(greater) = (place + 1..nums.len()).find(|&later| nums[later] > nums[place]) {
                nums.swap(place, greater);
                return;
            }
            // This value is the greatest so far, so it belongs at the end.
            nums[place..].rotate_left(1);
        }
    }
}
