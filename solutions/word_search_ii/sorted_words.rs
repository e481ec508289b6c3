// In a sorted list, the words that begin with the letters of a path lie side by side. Each step
// narrows that range by binary search.
// Time O((letters + cells * 3^length) * log words), extra space O(words).

use std::collections::HashSet;

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, mut words: Vec<String>) -> Vec<String> {
        words.sort_unstable();
        let mut found = HashSet::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                search(&mut board, (row, column), &words, 0, &mut found);
            }
        }
        found.into_iter().cloned().collect()
    }
}

/// `words` are those that begin with the `depth` letters read so far, and go on.
fn search<'a>(
    board: &mut [Vec<char>],
    (row, column): (usize, usize),
    words: &'a [String],
    depth: usize,
    found: &mut HashSet<&'a String>,
) {
    let letter = board[row][column];
    let start = words.partition_point(|word| word.as_bytes()[depth] < letter as u8);
    let end = words.partition_point(|word| word.as_bytes()[depth] <= letter as u8);
    let mut words = &words[start..end];
    if words.first().is_some_and(|word| word.len() == depth + 1) {
        found.insert(&words[0]);
        words = &words[1..];
    }
    if words.is_empty() {
        return;
    }
    board[row][column] = '#';
    for (r, c) in [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)] {
        if r < board.len() && c < board[0].len() && board[r][c] != '#' {
            search(board, (r, c), words, depth + 1, found);
        }
    }
    board[row][column] = letter;
}
