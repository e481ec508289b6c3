// Mistake: The values seen are kept as bits of one number, and shifts wrap around at 32.
// Breaks on: It fails on two values that differ by 32 and come before the repeat.
var findDuplicate = function (nums) {
    let seen = 0;
    for (const x of nums) {
        if (seen & (1 << x)) return x;
        seen |= 1 << x;
    }
    return -1;
};
