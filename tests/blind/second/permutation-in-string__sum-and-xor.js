// Mistake: Windows are compared by the sum and the exclusive or of their letter codes instead of by counts.
// Breaks on: It fails on a window of other letters with the same sum and exclusive or.
var checkInclusion = function (s1, s2) {
    let sum = 0;
    let xor = 0;
    for (let i = 0; i < s1.length; i++) {
        sum += s1.charCodeAt(i);
        xor ^= s1.charCodeAt(i);
    }
    for (let i = 0; i < s2.length; i++) {
        sum -= s2.charCodeAt(i);
        xor ^= s2.charCodeAt(i);
        if (i >= s1.length) {
            sum += s2.charCodeAt(i - s1.length);
            xor ^= s2.charCodeAt(i - s1.length);
        }
        if (i >= s1.length - 1 && sum === 0 && xor === 0) return true;
    }
    return false;
};
