var maxProfit = function(k, prices) {
    const cost = [], profit = new Array(k + 1).fill(0);
    for (const p of prices) {
        for (let j = 1; j <= k; j++) {
            cost[j] = Math.min(cost[j] || Infinity, p - profit[j - 1]);
            profit[j] = Math.max(profit[j], p - cost[j]);
        }
    }
    return profit[k];
};
