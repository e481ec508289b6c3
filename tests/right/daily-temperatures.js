// Keep a stack of the days that still wait for a warmer one. It takes O(n) time and space.
var dailyTemperatures = function(temperatures) {
    const result = new Array(temperatures.length).fill(0);
    const stack = [];
    for (let i = 0; i < temperatures.length; i++) {
        while (stack.length && temperatures[i] > temperatures[stack[stack.length - 1]]) {
            const day = stack.pop();
            result[day] = i - day;
        }
        stack.push(i);
    }
    return result;
};
