// Mistake: The running suffix product is not restarted after a zero, although the prefix product is.
// Breaks on: It fails on a best run that ends just before a zero and follows an odd negative.
var maxProduct = function (nums) {
    let best = -Infinity;
    let prefix = 1;
    let suffix = 1;
    for (let i = 0; i < nums.length; i++) {
        prefix *= nums[i];
        suffix *= nums[nums.length - 1 - i];
        best = Math.max(best, prefix, suffix);
        if (prefix === 0) prefix = 1;
    }
    return best;
};
