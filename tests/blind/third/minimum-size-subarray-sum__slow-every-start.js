var minSubArrayLen = function(target, nums) {
    let best = nums.length + 1;
    for (let i = 0; i < nums.length; i++) {
        let sum = 0;
        for (let j = i; j < nums.length && j - i + 1 < best; j++) {
            sum += nums[j];
            if (sum >= target) {
                best = j - i + 1;
                break;
            }
        }
    }
    return best > nums.length ? 0 : best;
};
