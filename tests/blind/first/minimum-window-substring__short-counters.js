// Mistake: The needed counts are kept in 16-bit integers.
// Breaks on: A target with more than 32767 copies of one letter.

var minWindow = function (s, t) {
    const need = new Int16Array(128);
    for (const ch of t) need[ch.charCodeAt(0)]++;
    let missing = t.length,
        start = 0,
        size = Infinity,
        left = 0;
    for (let right = 0; right < s.length; right++) {
        if (need[s.charCodeAt(right)]-- > 0) missing--;
        while (missing === 0) {
            if (right - left + 1 < size) {
                size = right - left + 1;
                start = left;
            }
            if (++need[s.charCodeAt(left++)] > 0) missing++;
        }
    }
    return size === Infinity ? "" : s.slice(start, start + size);
};
