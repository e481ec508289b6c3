// Mistake: The possible depths are bits of a 32-bit mask.
// Breaks on: A string nested 32 deep or more.

var checkValidString = function (s) {
    let depths = 1;
    for (const ch of s) {
        if (ch === "(") depths <<= 1;
        else if (ch === ")") depths >>>= 1;
        else depths |= (depths << 1) | (depths >>> 1);
    }
    return (depths & 1) === 1;
};
