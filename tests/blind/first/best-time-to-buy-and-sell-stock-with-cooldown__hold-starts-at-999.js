// Mistake: The holding state starts at minus 999, which lets a share be had for less than the top price.
// Breaks on: Prices that stay at 1000.

var maxProfit = function (prices) {
    let hold = -999,
        sold = 0,
        rest = 0;
    for (const price of prices) {
        [hold, sold, rest] = [Math.max(hold, rest - price), hold + price, Math.max(rest, sold)];
    }
    return Math.max(sold, rest);
};
