// Mistake: Island labels are kept in 16 bits, although there may be more than 65535 islands.
// Breaks on: It fails on a large board with very many separate islands.
impl Solution {
    pub fn largest_island(grid: Vec<Vec<i32>>) -> i32 {
        let n = grid.len();
        let around = |r: usize, c: usize| {
            vec![
                (r + 1, c),
                (r.wrapping_sub(1), c),
                (r, c + 1),
                (r, c.wrapping_sub(1)),
            ]
            .into_iter()
            .filter(move |&(y, x)| y < n && x < n)
        };
        let mut label = vec![vec![0u16; n]; n];
        let mut sizes = vec![0];
        for r in 0..n {
            for c in 0..n {
                if grid[r][c] == 0 || label[r][c] != 0 {
                    continue;
                }
                let id = u16::try_from(sizes.len()).unwrap();
                let mut stack = vec![(r, c)];
                let mut size = 0;
                label[r][c] = id;
                while let Some((r, c)) = stack.pop() {
                    size += 1;
                    for (y, x) in around(r, c) {
                        if grid[y][x] == 1 && label[y][x] == 0 {
                            label[y][x] = id;
                            stack.push((y, x));
                        }
                    }
                }
                sizes.push(size);
            }
        }
        let mut best = *sizes.iter().max().unwrap();
        for r in 0..n {
            for c in 0..n {
                if grid[r][c] == 0 {
                    let mut ids: Vec<_> = around(r, c).map(|(y, x)| label[y][x]).collect();
                    ids.sort();
                    ids.dedup();
                    best = best.max(1 + ids.iter().map(|&id| sizes[id as usize]).sum::<i32>());
                }
            }
        }
        best
    }
}
