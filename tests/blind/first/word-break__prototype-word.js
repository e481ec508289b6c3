// Mistake: The dictionary is a plain object, which already has a property named constructor.
// Breaks on: A text that holds the word constructor when the dictionary does not.

var wordBreak = function (s, wordDict) {
    const words = {};
    for (const word of wordDict) words[word] = true;
    const can = [true];
    for (let end = 1; end <= s.length; end++)
        for (let start = Math.max(0, end - 20); start < end; start++)
            if (can[start] && words[s.slice(start, end)]) can[end] = true;
    return Boolean(can[s.length]);
};
