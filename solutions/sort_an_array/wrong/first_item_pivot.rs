// expect: time-limit
// Always takes the first item as the pivot. Sorted or equal items then split as 0 and n - 1:
// O(n^2).

impl Solution {
    pub fn sort_array(nums: Vec<i32>) -> Vec<i32> {
        let mut sorted = Vec::new();
        let mut pending = vec![nums];
        while let Some(part) = pending.pop() {
            if part.len() < 2 {
                sorted.extend(part);
                continue;
            }
            let smaller = part[1..].iter().copied().filter(|&num| num < part[0]).collect();
            let rest = part[1..].iter().copied().filter(|&num| num >= part[0]).collect();
            pending.extend([rest, vec![part[0]], smaller]);
        }
        sorted
    }
}
