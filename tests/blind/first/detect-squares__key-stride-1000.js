// Mistake: Points are keyed by x times 1000 plus y, though y can be 1000.
// Breaks on: A point with y equal to 1000 that shares a key with a needed corner.

class DetectSquares {
    constructor() {
        this.points = [];
        this.counts = new Map();
    }

    at(x, y) {
        return this.counts.get(x * 1000 + y) || 0;
    }

    add([x, y]) {
        this.points.push([x, y]);
        this.counts.set(x * 1000 + y, this.at(x, y) + 1);
    }

    count([x, y]) {
        let total = 0;
        for (const [a, b] of this.points)
            if (a !== x && Math.abs(a - x) === Math.abs(b - y))
                total += this.at(a, y) * this.at(x, b);
        return total;
    }
}
