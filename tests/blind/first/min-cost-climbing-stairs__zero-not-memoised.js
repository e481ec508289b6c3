// Mistake: The memo is tested for truth, so a cost of zero is computed again every time.
// Breaks on: A long staircase of free steps.

var minCostClimbingStairs = function (cost) {
    const memo = [];
    const from = (i) => {
        if (i >= cost.length) return 0;
        if (memo[i]) return memo[i];
        memo[i] = cost[i] + Math.min(from(i + 1), from(i + 2));
        return memo[i];
    };
    return Math.min(from(0), from(1));
};
