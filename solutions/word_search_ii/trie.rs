// Put the words in a trie, and search the board and the trie together. A word is taken out of the
// trie when it is found.
// Time O(letters + cells * 3^length), extra space O(letters).

impl Solution {
    pub fn find_words(mut board: Vec<Vec<char>>, words: Vec<String>) -> Vec<String> {
        let mut trie = Node::default();
        for word in words {
            let mut node = &mut trie;
            for letter in word.bytes() {
                node = node.children[usize::from(letter - b'a')].get_or_insert_default();
            }
            node.word = Some(word);
        }
        let mut found = Vec::new();
        for row in 0..board.len() {
            for column in 0..board[0].len() {
                search(&mut board, row, column, &mut trie, &mut found);
            }
        }
        found
    }
}

#[derive(Default)]
struct Node {
    children: [Option<Box<Node>>; 26],
    word: Option<String>,
}

fn search(board: &mut [Vec<char>], row: usize, column: usize, parent: &mut Node, found: &mut Vec<String>) {
    if row >= board.len() || column >= board[0].len() || board[row][column] == '#' {
        return;
    }
    let letter = board[row][column];
    let Some(node) = &mut parent.children[letter as usize - 'a' as usize] else { return };
    found.extend(node.word.take());
    board[row][column] = '#';
    for (r, c) in [(row.wrapping_sub(1), column), (row + 1, column), (row, column.wrapping_sub(1)), (row, column + 1)] {
        search(board, r, c, node, found);
    }
    board[row][column] = letter;
}
