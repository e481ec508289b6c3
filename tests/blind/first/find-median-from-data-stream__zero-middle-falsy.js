// Mistake: The insertion search stops at the first missing slot, and a zero looks like a missing slot.
// Breaks on: A stream that holds a zero before a larger value arrives.

class MedianFinder {
    constructor() {
        this.values = [];
    }

    addNum(num) {
        let at = 0;
        for (let step = 1 << 16; step > 0; step >>= 1) {
            const value = this.values[at + step - 1];
            if (value && value < num) at += step;
        }
        this.values.splice(at, 0, num);
    }

    findMedian() {
        const n = this.values.length;
        return (this.values[(n - 1) >> 1] + this.values[n >> 1]) / 2;
    }
}
