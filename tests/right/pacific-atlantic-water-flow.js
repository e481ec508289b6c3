// Search uphill from each ocean, and keep the cells that both searches reach. It takes O(mn) time and space.
var pacificAtlantic = function(heights) {
    const m = heights.length;
    const n = heights[0].length;
    const pacific = Array.from({ length: m }, () => new Array(n).fill(false));
    const atlantic = Array.from({ length: m }, () => new Array(n).fill(false));
    const directions = [[1, 0], [-1, 0], [0, 1], [0, -1]];

    const dfs = (r, c, seen, previous) => {
        if (r < 0 || c < 0 || r >= m || c >= n || seen[r][c] || heights[r][c] < previous) return;
        seen[r][c] = true;
        for (const [dr, dc] of directions) {
            dfs(r + dr, c + dc, seen, heights[r][c]);
        }
    };

    for (let c = 0; c < n; c++) {
        dfs(0, c, pacific, 0);
        dfs(m - 1, c, atlantic, 0);
    }
    for (let r = 0; r < m; r++) {
        dfs(r, 0, pacific, 0);
        dfs(r, n - 1, atlantic, 0);
    }

    const result = [];
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (pacific[r][c] && atlantic[r][c]) result.push([r, c]);
        }
    }
    return result;
};
