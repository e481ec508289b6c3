// Mistake: A value that does not extend the tails replaces the first strictly greater tail, so a repeat can enter twice.
// Breaks on: It fails on a repeated value that comes after a larger one.
var lengthOfLIS = function (nums) {
    const tails = [nums[0]];
    for (const x of nums) {
        if (x > tails.at(-1)) {
            tails.push(x);
        } else {
            const i = tails.findIndex((tail) => tail > x);
            if (i >= 0) tails[i] = x;
        }
    }
    return tails.length;
};
