// Grow a window to the right. A flat step restarts it at this number, and a repeated direction at
// the one before.
// Time O(n), extra space O(1).

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let (mut start, mut longest) = (0, 1);
        for end in 1..arr.len() {
            if arr[end] == arr[end - 1] {
                start = end;
            } else if end > 1 && arr[end].cmp(&arr[end - 1]) == arr[end - 1].cmp(&arr[end - 2]) {
                start = end - 1;
            }
            longest = longest.max(end - start + 1);
        }
        longest as i32
    }
}
