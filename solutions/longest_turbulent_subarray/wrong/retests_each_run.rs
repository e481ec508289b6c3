// expect: time-limit
// Tests the whole run again each time that it grows, which is O(n^3) on one long zigzag.

impl Solution {
    pub fn max_turbulence_size(arr: Vec<i32>) -> i32 {
        let turbulent = |run: &[i32]| {
            run.windows(2).all(|pair| pair[0] != pair[1])
                && run.windows(3).all(|three| (three[0] < three[1]) != (three[1] < three[2]))
        };
        let from = |start: usize| (start + 1..=arr.len()).take_while(|&end| turbulent(&arr[start..end])).count();
        (0..arr.len()).map(from).max().unwrap_or(0) as i32
    }
}
