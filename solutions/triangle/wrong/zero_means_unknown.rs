// expect: time-limit
// Takes a remembered 0 for "not yet known", so a triangle of zeroes is searched path by path.

impl Solution {
    pub fn minimum_total(triangle: Vec<Vec<i32>>) -> i32 {
        down(&triangle, 0, 0, &mut vec![vec![0; triangle.len()]; triangle.len()])
    }
}

fn down(triangle: &[Vec<i32>], row: usize, index: usize, known: &mut [Vec<i32>]) -> i32 {
    if row == triangle.len() {
        return 0;
    }
    if known[row][index] == 0 {
        known[row][index] =
            triangle[row][index] + down(triangle, row + 1, index, known).min(down(triangle, row + 1, index + 1, known));
    }
    known[row][index]
}
