// A second stack holds the minimum at each depth. Each call takes O(1) time.
var MinStack = function() {
    this.stack = [];
    this.mins = [];
};

MinStack.prototype.push = function(val) {
    this.stack.push(val);
    this.mins.push(this.mins.length ? Math.min(val, this.getMin()) : val);
};

MinStack.prototype.pop = function() {
    this.stack.pop();
    this.mins.pop();
};

MinStack.prototype.top = function() {
    return this.stack[this.stack.length - 1];
};

MinStack.prototype.getMin = function() {
    return this.mins[this.mins.length - 1];
};
