class Solution {
    private sums: number[];
    private total = 0;

    constructor(w: number[]) {
        this.sums = w.map(x => (this.total += x));
    }

    pickIndex(): number {
        const t = Math.random() * this.total;
        let lo = 0, hi = this.sums.length - 1;
        while (lo < hi) {
            const m = (lo + hi) >> 1;
            if (this.sums[m] > t) hi = m; else lo = m + 1;
        }
        return lo;
    }
}

/**
 * Your Solution object will be instantiated and called as such:
 * var obj = new Solution(w)
 * var param_1 = obj.pickIndex()
 */
