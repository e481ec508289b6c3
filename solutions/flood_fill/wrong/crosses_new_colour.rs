// expect: wrong-answer
// Also spreads through pixels that had the new colour from the start.

use std::collections::{HashSet, VecDeque};

impl Solution {
    pub fn flood_fill(mut image: Vec<Vec<i32>>, sr: i32, sc: i32, color: i32) -> Vec<Vec<i32>> {
        let (rows, columns) = (image.len(), image[0].len());
        let start = (sr as usize, sc as usize);
        let original = image[start.0][start.1];
        let (mut seen, mut queue) = (HashSet::from([start]), VecDeque::from([start]));
        while let Some((row, column)) = queue.pop_front() {
            image[row][column] = color;
            for (r, c) in
                [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)]
            {
                if r < rows && c < columns && [original, color].contains(&image[r][c]) && seen.insert((r, c)) {
                    queue.push_back((r, c));
                }
            }
        }
        image
    }
}
