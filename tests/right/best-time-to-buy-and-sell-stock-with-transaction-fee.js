var maxProfit = function(prices, fee) {
    let cash = 0, hold = -prices[0];
    for (const p of prices) {
        cash = Math.max(cash, hold + p - fee);
        hold = Math.max(hold, cash - p);
    }
    return cash;
};
