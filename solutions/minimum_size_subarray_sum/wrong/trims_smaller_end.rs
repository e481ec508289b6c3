// expect: wrong-answer
// Starts from the whole list and keeps dropping the smaller end, which the best
// stretch may need.

impl Solution {
    pub fn min_sub_array_len(target: i32, nums: Vec<i32>) -> i32 {
        let (mut start, mut end, mut sum) = (0, nums.len(), nums.iter().sum::<i32>());
        if sum < target {
            return 0;
        }
        while sum >= target {
            if nums[start] < nums[end - 1] {
                sum -= nums[start];
                start += 1;
            } else {
                end -= 1;
                sum -= nums[end];
            }
        }
        (end - start + 1) as i32
    }
}
