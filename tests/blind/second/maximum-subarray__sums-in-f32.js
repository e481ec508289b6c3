// Mistake: The running sums are stored in a Float32Array, which is exact only up to about 16 million.
// Breaks on: It fails on a best sum above two to the power of 24.
var maxSubArray = function (nums) {
    const ending = new Float32Array(nums.length);
    ending[0] = nums[0];
    let best = ending[0];
    for (let i = 1; i < nums.length; i++) {
        ending[i] = Math.max(ending[i - 1], 0) + nums[i];
        best = Math.max(best, ending[i]);
    }
    return best;
};
