// expect: wrong-answer
// Uses the list's length to mean that nothing was found, though the whole list
// may be the answer.

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let (mut start, mut sum, mut shortest) = (0, 0, nums.len());
        for (end, &value) in nums.iter().enumerate() {
            sum += value;
            while sum >= target {
                shortest = shortest.min(end - start + 1);
                sum -= nums[start];
                start += 1;
            }
        }
        if shortest == nums.len() { 0 } else { shortest as i32 }
    }
}
