// Mistake: The dictionary is a plain object, so an inherited property looks like a word.
// Breaks on: It fails on a string that holds the piece constructor.
var wordBreak = function (s, wordDict) {
    const words = {};
    for (const word of wordDict) words[word] = true;
    const reachable = [true];
    for (let end = 1; end <= s.length; end++) {
        reachable[end] = false;
        for (let start = Math.max(0, end - 20); start < end; start++) {
            if (reachable[start] && words[s.slice(start, end)]) reachable[end] = true;
        }
    }
    return reachable[s.length];
};
