// Mistake: The previous minimum is read with a logical or, so a minimum of zero is forgotten.
// Breaks on: A larger value pushed while the minimum is zero.

class MinStack {
    constructor() {
        this.items = [];
        this.minima = [];
    }

    push(val) {
        this.items.push(val);
        this.minima.push(Math.min(val, this.minima.at(-1) || Infinity));
    }

    pop() {
        this.items.pop();
        this.minima.pop();
    }

    top() {
        return this.items.at(-1);
    }

    getMin() {
        return this.minima.at(-1);
    }
}
