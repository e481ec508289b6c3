// Mistake: The table starts at 1001, confusing the longest jump with the most jumps.
// Breaks on: An array that needs more than 1001 jumps.

var jump = function (nums) {
    const n = nums.length;
    const best = new Array(n).fill(1001);
    best[0] = 0;
    for (let i = 0; i < n; i++)
        for (let j = i + 1; j <= Math.min(n - 1, i + nums[i]); j++)
            best[j] = Math.min(best[j], best[i] + 1);
    return best[n - 1];
};
