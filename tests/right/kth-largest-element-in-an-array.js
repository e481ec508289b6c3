// Keep the k largest values in a min-heap. It takes O(n log k) time and O(k) space.
class MinHeap {
    constructor() {
        this.items = [];
    }

    size() {
        return this.items.length;
    }

    push(value) {
        const items = this.items;
        items.push(value);
        let i = items.length - 1;
        while (i > 0) {
            const parent = Math.floor((i - 1) / 2);
            if (items[parent] <= items[i]) break;
            [items[parent], items[i]] = [items[i], items[parent]];
            i = parent;
        }
    }

    pop() {
        const items = this.items;
        if (items.length === 1) return items.pop();
        const top = items[0];
        items[0] = items.pop();
        let i = 0;
        while (true) {
            const left = 2 * i + 1;
            const right = 2 * i + 2;
            let smallest = i;
            if (left < items.length && items[left] < items[smallest]) smallest = left;
            if (right < items.length && items[right] < items[smallest]) smallest = right;
            if (smallest === i) return top;
            [items[smallest], items[i]] = [items[i], items[smallest]];
            i = smallest;
        }
    }
}

var findKthLargest = function(nums, k) {
    const heap = new MinHeap();
    for (const num of nums) {
        heap.push(num);
        if (heap.size() > k) heap.pop();
    }
    return heap.pop();
};
