// Mistake: The previous minimum falls back to infinity with the or operator, which also discards a minimum of zero.
// Breaks on: It fails on a positive value pushed while the minimum is zero.
class MinStack {
    constructor() {
        this.values = [];
        this.minima = [];
    }

    push(val) {
        this.minima.push(Math.min(val, this.minima.at(-1) || Infinity));
        this.values.push(val);
    }

    pop() {
        this.values.pop();
        this.minima.pop();
    }

    top() {
        return this.values.at(-1);
    }

    getMin() {
        return this.minima.at(-1);
    }
}
