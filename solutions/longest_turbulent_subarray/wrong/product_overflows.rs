// expect: wrong-answer
// Compares directions by the sign of a product of two steps, which does not fit in 32 bits.

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let (mut start, mut longest) = (0, 1);
        for end in 1..arr.len() {
            if arr[end] == arr[end - 1] {
                start = end;
            } else if end > 1 && (arr[end] - arr[end - 1]) * (arr[end - 1] - arr[end - 2]) > 0 {
                start = end - 1;
            }
            longest = longest.max(end - start + 1);
        }
        longest as i32
    }
}
