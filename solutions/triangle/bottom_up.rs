// Work upwards. The cheapest way down from a number is that number plus the cheaper of the two
// ways below it.
// Time O(n^2) for n rows, extra space O(n).

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        let mut cheapest = vec![0; triangle.len() + 1];
        for row in triangle.iter().rev() {
            for (index, number) in row.iter().enumerate() {
                cheapest[index] = number + cheapest[index].min(cheapest[index + 1]);
            }
        }
        cheapest[0]
    }
}
