class MedianFinder {
    lo = new MaxPriorityQueue<number>();
    hi = new MinPriorityQueue<number>();

    addNum(num: number): void {
        this.lo.enqueue(num);
        this.hi.enqueue(this.lo.dequeue());
        if (this.hi.size() > this.lo.size()) this.lo.enqueue(this.hi.dequeue());
    }

    findMedian(): number {
        return this.lo.size() > this.hi.size() ? this.lo.front() : (this.lo.front() + this.hi.front()) / 2;
    }
}
