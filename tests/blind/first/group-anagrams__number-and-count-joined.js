// Mistake: The key joins each letter's number and its count without separators.
// Breaks on: Words whose letter numbers and counts run together into the same digits.

var groupAnagrams = function (strs) {
    const groups = new Map();
    for (const s of strs) {
        const count = new Array(26).fill(0);
        for (const ch of s) count[ch.charCodeAt(0) - 97]++;
        const key = count.map((n, i) => (n ? `${i + 1}${n}` : "")).join("");
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(s);
    }
    return [...groups.values()];
};
