// Mistake: The heap finds a parent by halving the index, which is right only for heaps that start at index one.
// Breaks on: It fails on a heap large enough for an item to be compared with the wrong parent.
class KthLargest {
    constructor(k, nums) {
        this.k = k;
        this.heap = [];
        for (const x of nums) this.add(x);
    }

    add(val) {
        const heap = this.heap;
        if (heap.length < this.k) {
            let i = heap.push(val) - 1;
            while (i > 0 && heap[i >> 1] > heap[i]) {
                [heap[i], heap[i >> 1]] = [heap[i >> 1], heap[i]];
                i >>= 1;
            }
        } else if (val > heap[0]) {
            heap[0] = val;
            let i = 0;
            while (2 * i + 1 < heap.length) {
                let child = 2 * i + 1;
                if (heap[child + 1] < heap[child]) child++;
                if (heap[i] <= heap[child]) break;
                [heap[i], heap[child]] = [heap[child], heap[i]];
                i = child;
            }
        }
        return heap[0];
    }
}
