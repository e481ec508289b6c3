// Mistake: The first values are sorted without a comparator and are cut to the last k before being sorted properly.
// Breaks on: Starting values of different lengths, more than k of them.

class KthLargest {
    constructor(k, nums) {
        this.k = k;
        this.top = nums
            .sort()
            .slice(-k)
            .sort((a, b) => a - b);
    }

    add(val) {
        let lo = 0,
            hi = this.top.length;
        while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (this.top[mid] < val) lo = mid + 1;
            else hi = mid;
        }
        this.top.splice(lo, 0, val);
        if (this.top.length > this.k) this.top.shift();
        return this.top[0];
    }
}
