// Join each `O` to its `O` neighbours, and those on the border to one extra
// node. An `O` survives if it ends in that node's set. Union by size and path
// halving keep the trees almost flat.
// Time O(n α(n)) for n cells, extra space O(n).

struct Sets {
    parent: Vec<usize>,
    size: Vec<usize>,
}

impl Sets {
    fn find(&mut self, mut node: usize) -> usize {
        while self.parent[node] != node {
            self.parent[node] = self.parent[self.parent[node]];
            node = self.parent[node];
        }
        node
    }

    fn union(&mut self, a: usize, b: usize) {
        let (a, b) = (self.find(a), self.find(b));
        if a != b {
            let (small, large) = if self.size[a] < self.size[b] { (a, b) } else { (b, a) };
            self.parent[small] = large;
            self.size[large] += self.size[small];
        }
    }
}

impl Solution {
    pub fn solve(board: &mut Vec<Vec<char>>) {
        let (m, n) = (board.len(), board.first().map_or(0, Vec::len));
        let border = m * n;
        let mut sets = Sets { parent: (0..=border).collect(), size: vec![1; border + 1] };
        for r in 0..m {
            for c in (0..n).filter(|&c| board[r][c] == 'O') {
                if r == 0 || c == 0 || r == m - 1 || c == n - 1 {
                    sets.union(r * n + c, border);
                }
                if r > 0 && board[r - 1][c] == 'O' {
                    sets.union(r * n + c, (r - 1) * n + c);
                }
                if c > 0 && board[r][c - 1] == 'O' {
                    sets.union(r * n + c, r * n + c - 1);
                }
            }
        }
        for (node, cell) in board.iter_mut().flatten().enumerate() {
            if sets.find(node) != sets.find(border) {
                *cell = 'X';
            }
        }
    }
}
