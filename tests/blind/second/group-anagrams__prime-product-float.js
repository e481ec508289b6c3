// Mistake: The key is a product of primes held in a floating-point number, which loses precision.
// Breaks on: It fails on long words whose products round to the same number.
var groupAnagrams = function (strs) {
    const primes = [
        2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41, 43, 47, 53, 59, 61, 67, 71, 73, 79, 83, 89,
        97, 101,
    ];
    const groups = new Map();
    for (const word of strs) {
        let key = 1;
        for (const ch of word) {
            key *= primes[ch.charCodeAt(0) - 97];
        }
        if (!groups.has(key)) groups.set(key, []);
        groups.get(key).push(word);
    }
    return [...groups.values()];
};
