// Mistake: A lowest price of zero is mistaken for no price having been seen.
// Breaks on: It fails on a best purchase at a price of zero followed by two rises.
var maxProfit = function (prices) {
    let lowest = null;
    let best = 0;
    for (const price of prices) {
        if (lowest !== null) best = Math.max(best, price - lowest);
        if (!lowest || price < lowest) lowest = price;
    }
    return best;
};
