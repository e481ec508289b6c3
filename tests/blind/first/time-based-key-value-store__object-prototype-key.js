// Mistake: Keys are kept in a plain object, which already has a property named constructor.
// Breaks on: The key constructor.

class TimeMap {
    constructor() {
        this.store = {};
    }

    set(key, value, timestamp) {
        if (!this.store[key]) this.store[key] = [];
        this.store[key].push([timestamp, value]);
    }

    get(key, timestamp) {
        const list = this.store[key] || [];
        let lo = 0,
            hi = list.length;
        while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (list[mid][0] <= timestamp) lo = mid + 1;
            else hi = mid;
        }
        return lo ? list[lo - 1][1] : "";
    }
}
