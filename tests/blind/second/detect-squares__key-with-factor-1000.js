// Mistake: A point is keyed as x times 1000 plus y, although y may be 1000.
// Breaks on: It fails on a point with y equal to 1000 that shares a key with another corner.
class DetectSquares {
    constructor() {
        this.counts = new Map();
        this.points = [];
    }

    add([x, y]) {
        const key = x * 1000 + y;
        this.counts.set(key, (this.counts.get(key) || 0) + 1);
        this.points.push([x, y]);
    }

    count([x, y]) {
        const copies = (a, b) => this.counts.get(a * 1000 + b) || 0;
        let total = 0;
        for (const [a, b] of this.points) {
            if (a !== x && Math.abs(a - x) === Math.abs(b - y))
                total += copies(a, y) * copies(x, b);
        }
        return total;
    }
}
