function splitArray(nums: number[], k: number): number {
    let lo = Math.max(...nums);
    let hi = nums.reduce((a, b) => a + b, 0);
    while (lo < hi) {
        const mid = Math.floor((lo + hi) / 2);
        let pieces = 1, sum = 0;
        for (const v of nums) {
            if (sum + v > mid) {
                pieces++;
                sum = 0;
            }
            sum += v;
        }
        if (pieces <= k) hi = mid;
        else lo = mid + 1;
    }
    return lo;
}
