// Mistake: Triples are deduplicated by a numeric key whose multiplier is smaller than the range of values.
// Breaks on: Two triples whose smallest values differ by one and whose middle values differ by 10000.

var threeSum = function (nums) {
    nums.sort((a, b) => a - b);
    const found = new Map();
    for (let i = 0; i < nums.length - 2; i++) {
        if (i > 0 && nums[i] === nums[i - 1]) continue;
        let l = i + 1,
            r = nums.length - 1;
        while (l < r) {
            const sum = nums[i] + nums[l] + nums[r];
            if (sum === 0) {
                found.set(nums[i] * 10000 + nums[l], [nums[i], nums[l], nums[r]]);
                l++;
                r--;
            } else if (sum < 0) l++;
            else r--;
        }
    }
    return [...found.values()];
};
