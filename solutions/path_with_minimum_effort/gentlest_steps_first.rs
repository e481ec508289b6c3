// Allow the steps from the gentlest up, joining their cells in a union-find. The step that joins
// the two corners is the answer.
// Time O(n log n) for n cells, extra space O(n).

impl Solution {
    pub fn minimum_effort_path(heights: Vec<Vec<i32>>) -> i32 {
        let (rows, columns) = (heights.len(), heights[0].len());
        let cells = heights.concat();
        let across = (1..rows * columns).filter(|cell| cell % columns != 0).map(|cell| (cell - 1, cell));
        let down = (columns..rows * columns).map(|cell| (cell - columns, cell));
        let mut steps: Vec<_> =
            across.chain(down).map(|(from, to)| ((cells[from] - cells[to]).abs(), from, to)).collect();
        steps.sort_unstable();
        let mut parents: Vec<usize> = (0..cells.len()).collect();
        for (effort, from, to) in steps {
            let root = find(&mut parents, from);
            parents[root] = find(&mut parents, to);
            if find(&mut parents, 0) == find(&mut parents, cells.len() - 1) {
                return effort;
            }
        }
        0
    }
}

fn find(parents: &mut [usize], mut node: usize) -> usize {
    while parents[node] != node {
        parents[node] = parents[parents[node]];
        node = parents[node];
    }
    node
}
