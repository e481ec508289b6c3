// Mistake: The letter counts live in a byte array and wrap at 256.
// Breaks on: Strings whose letter counts differ by multiples of 256.

var isAnagram = function (s, t) {
    if (s.length !== t.length) return false;
    const count = new Uint8Array(26);
    for (let i = 0; i < s.length; i++) {
        count[s.charCodeAt(i) - 97]++;
        count[t.charCodeAt(i) - 97]--;
    }
    return count.every((c) => c === 0);
};
