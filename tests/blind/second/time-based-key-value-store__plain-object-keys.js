// Mistake: The store is a plain object, so an inherited property looks like a key that is already there.
// Breaks on: It fails on the key constructor.
class TimeMap {
    constructor() {
        this.store = {};
    }

    set(key, value, timestamp) {
        if (!this.store[key]) this.store[key] = [];
        this.store[key].push([timestamp, value]);
    }

    get(key, timestamp) {
        const history = this.store[key] || [];
        let lo = 0;
        let hi = history.length;
        while (lo < hi) {
            const mid = (lo + hi) >> 1;
            if (history[mid][0] <= timestamp) lo = mid + 1;
            else hi = mid;
        }
        return lo ? history[lo - 1][1] : "";
    }
}
