var minimumTotal = function(triangle) {
    const dp = triangle[triangle.length - 1].slice();
    for (let r = triangle.length - 2; r >= 0; r--) {
        for (let i = 0; i <= r; i++) {
            dp[i] = triangle[r][i] + Math.min(dp[i], dp[i + 1]);
        }
    }
    return dp[0];
};
