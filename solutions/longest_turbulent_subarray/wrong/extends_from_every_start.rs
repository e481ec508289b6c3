// expect: time-limit
// Measures the run from each start anew, which is O(n^2) on one long zigzag.

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let mut longest = 1;
        for start in 0..arr.len() {
            let (mut end, mut previous) = (start, 0);
            while end + 1 < arr.len() {
                let step = (arr[end + 1] - arr[end]).signum();
                if step == 0 || step == previous {
                    break;
                }
                previous = step;
                end += 1;
            }
            longest = longest.max(end - start + 1);
        }
        longest as i32
    }
}
