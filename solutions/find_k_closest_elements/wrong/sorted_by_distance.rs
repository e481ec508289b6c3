// expect: wrong-answer
// Returns the items in order of distance.

impl Solution {
    pub fn find_closest_elements(mut arr: Vec<i32>, k: i32, x: i32) -> Vec<i32> {
        arr.sort_by_key(|item| (item - x).abs());
        arr.truncate(k as usize);
        arr
    }
}
