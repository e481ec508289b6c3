// expect: wrong-answer
// Looks only between two neighbours, and falls back on the first item.

impl Solution {
    pub fn find_peak_element(nums: Vec<i32>) -> i32 {
        nums.windows(3).position(|three| three[0] < three[1] && three[1] > three[2]).map_or(0, |index| index as i32 + 1)
    }
}
