// expect: wrong-answer
// Takes one province away for each road, even a road that closes a cycle.

impl Solution {
    pub fn find_circle_num(is_connected: Vec<Vec<i32>>) -> i32 {
        let roads: i32 = is_connected.iter().enumerate().map(|(city, row)| row[..city].iter().sum::<i32>()).sum();
        (is_connected.len() as i32 - roads).max(1)
    }
}
