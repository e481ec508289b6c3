// expect: wrong-answer
// Never measures the bars that are left on the stack.

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut rising: Vec<(usize, i32)> = Vec::new();
        let mut best = 0;
        for (index, height) in heights.into_iter().enumerate() {
            let mut start = index;
            while let Some((from, taller)) = rising.pop_if(|bar| bar.1 >= height) {
                best = best.max(taller * (index - from) as i32);
                start = from;
            }
            rising.push((start, height));
        }
        best
    }
}
