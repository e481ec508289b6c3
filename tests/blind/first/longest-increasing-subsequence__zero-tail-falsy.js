// Mistake: An empty list of tails is detected by the truth of its last value, so a last tail of zero always gets extended.
// Breaks on: A zero as the last tail followed by a value that is not larger.

var lengthOfLIS = function (nums) {
    const tails = [];
    for (const x of nums) {
        const last = tails.at(-1);
        if (!last || x > last) tails.push(x);
        else tails[tails.findIndex((t) => t >= x)] = x;
    }
    return tails.length;
};
