// Mistake: The counts are reduced modulo one billion and seven, though answers go up to two billion.
// Breaks on: A grid with more than a billion paths.

var uniquePathsWithObstacles = function (obstacleGrid) {
    const MOD = 1e9 + 7;
    const ways = new Array(obstacleGrid[0].length).fill(0);
    ways[0] = 1;
    for (const row of obstacleGrid)
        for (let c = 0; c < row.length; c++) {
            if (row[c]) ways[c] = 0;
            else if (c > 0) ways[c] = (ways[c] + ways[c - 1]) % MOD;
        }
    return ways.at(-1);
};
