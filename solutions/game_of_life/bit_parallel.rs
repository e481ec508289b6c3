// Pack each row into words, and count the neighbours of 64 cells at once. Bit i
// of `ones` and `twos` is the count of cell i in binary, and `many` remembers
// that it has reached four.
// Time O(n) to pack n cells and O(n / 64) to step; extra space O(n / 64).

impl Solution {
    pub fn game_of_life(board: &mut Vec<Vec<i32>>) {
        let pack = |cells: &[i32]| cells.iter().rfold(0u64, |word, &cell| (word << 1) | cell as u64);
        let packed: Vec<Vec<u64>> = board.iter().map(|row| row.chunks(64).map(pack).collect()).collect();
        // An index that wraps below zero is out of range too, and so reads as dead.
        let word = |row: usize, at: usize| packed.get(row).and_then(|words| words.get(at)).copied().unwrap_or(0);

        for (row, cells) in board.iter_mut().enumerate() {
            for (at, cells) in cells.chunks_mut(64).enumerate() {
                let (mut ones, mut twos, mut many) = (0, 0, 0);
                for r in [row.wrapping_sub(1), row, row + 1] {
                    let left = (word(r, at) << 1) | (word(r, at.wrapping_sub(1)) >> 63);
                    let right = (word(r, at) >> 1) | (word(r, at + 1) << 63);
                    for neighbours in [left, right, if r == row { 0 } else { word(r, at) }] {
                        let carry = ones & neighbours;
                        many |= twos & carry;
                        twos ^= carry;
                        ones ^= neighbours;
                    }
                }
                let next = twos & !many & (ones | word(row, at));
                for (bit, cell) in cells.iter_mut().enumerate() {
                    *cell = ((next >> bit) & 1) as i32;
                }
            }
        }
    }
}
