// expect: wrong-answer
// Does not let a bar reach back over those that it pops.

impl Solution {
    pub fn largest_rectangle_area(heights: Vec<i32>) -> i32 {
        let mut rising: Vec<(usize, i32)> = Vec::new();
        let mut best = 0;
        for (index, height) in heights.into_iter().chain([0]).enumerate() {
            let start = index;
            while let Some((from, taller)) = rising.pop_if(|bar| bar.1 >= height) {
                best = best.max(taller * (index - from) as i32);
            }
            rising.push((start, height));
        }
        best
    }
}
