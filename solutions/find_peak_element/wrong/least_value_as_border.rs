// expect: wrong-answer
// Pads the ends with the least 32-bit value, which a lone item may equal.

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        let padded = [&[i32::MIN], &nums[..], &[i32::MIN]].concat();
        padded.windows(3).position(|three| three[0] < three[1] && three[1] > three[2]).map_or(-1, |index| index as i32)
    }
}
