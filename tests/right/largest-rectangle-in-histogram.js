// Keep a stack of rising bars, and measure each when a lower bar ends it. It takes O(n) time and space.
var largestRectangleArea = function(heights) {
    const stack = [];
    let best = 0;
    for (let i = 0; i < heights.length; i++) {
        let start = i;
        while (stack.length && stack[stack.length - 1][1] > heights[i]) {
            const [index, height] = stack.pop();
            best = Math.max(best, height * (i - index));
            start = index;
        }
        stack.push([start, heights[i]]);
    }
    for (const [index, height] of stack) {
        best = Math.max(best, height * (heights.length - index));
    }
    return best;
};
