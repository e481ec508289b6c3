// The farthest item is at one of the ends. Drop it until k are left.
// Time O(n), extra space O(1).

impl Solution {
    pub fn find_closest_elements(arr: Vec<i32>, k: i32, x: i32) -> Vec<i32> {
        let (mut first, mut last) = (0, arr.len() - 1);
        for _ in k as usize..arr.len() {
            if (arr[first] - x).abs() > (arr[last] - x).abs() {
                first += 1;
            } else {
                last -= 1;
            }
        }
        arr[first..=last].to_vec()
    }
}
