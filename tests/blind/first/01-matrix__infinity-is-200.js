// Mistake: The stand-in for infinity is 200, as if the matrix were at most 100 by 100.
// Breaks on: A long thin matrix with a distance above 200.

var updateMatrix = function (mat) {
    const INF = 200,
        m = mat.length,
        n = mat[0].length;
    const dist = mat.map((row) => row.map((x) => (x ? INF : 0)));
    for (let r = 0; r < m; r++)
        for (let c = 0; c < n; c++) {
            if (r > 0) dist[r][c] = Math.min(dist[r][c], dist[r - 1][c] + 1);
            if (c > 0) dist[r][c] = Math.min(dist[r][c], dist[r][c - 1] + 1);
        }
    for (let r = m - 1; r >= 0; r--)
        for (let c = n - 1; c >= 0; c--) {
            if (r < m - 1) dist[r][c] = Math.min(dist[r][c], dist[r + 1][c] + 1);
            if (c < n - 1) dist[r][c] = Math.min(dist[r][c], dist[r][c + 1] + 1);
        }
    return dist;
};
