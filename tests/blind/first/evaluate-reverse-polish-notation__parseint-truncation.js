// Mistake: It truncates with parseInt, which misreads a tiny quotient written with an exponent.
// Breaks on: A division whose true quotient is below one millionth.

var evalRPN = function (tokens) {
    const ops = {
        "+": (a, b) => a + b,
        "-": (a, b) => a - b,
        "*": (a, b) => a * b,
        "/": (a, b) => parseInt(a / b),
    };
    const stack = [];
    for (const token of tokens) {
        if (token in ops) {
            const b = stack.pop();
            const a = stack.pop();
            stack.push(ops[token](a, b));
        } else stack.push(Number(token));
    }
    return stack[0] | 0;
};
