// Mistake: The whole list is sorted again for every query.
// Breaks on: It fails on a long stream with a query after each number.
class MedianFinder {
    constructor() {
        this.values = [];
    }

    addNum(num) {
        this.values.push(num);
    }

    findMedian() {
        const values = this.values.sort((a, b) => a - b);
        const mid = values.length >> 1;
        return values.length % 2 ? values[mid] : (values[mid - 1] + values[mid]) / 2;
    }
}
