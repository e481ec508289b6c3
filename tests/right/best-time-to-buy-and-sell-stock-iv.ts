function maxProfit(k: number, prices: number[]): number {
    const buy: number[] = new Array(k + 1).fill(-Infinity);
    const sell: number[] = new Array(k + 1).fill(0);
    for (const p of prices) {
        for (let j = 1; j <= k; j++) {
            buy[j] = Math.max(buy[j], sell[j - 1] - p);
            sell[j] = Math.max(sell[j], buy[j] + p);
        }
    }
    return sell[k];
}
