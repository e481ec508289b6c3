// Mistake: The search gives up after as many steps as there are letters times three, as if no ladder could wander longer.
// Breaks on: A long winding ladder of short words.

var ladderLength = function (beginWord, endWord, wordList) {
    const unused = new Set(wordList);
    let level = [beginWord];
    for (let length = 1; length <= 3 * beginWord.length + 1; length++) {
        if (level.includes(endWord)) return length;
        const next = [];
        for (const word of level)
            for (let i = 0; i < word.length; i++)
                for (const ch of "abcdefghijklmnopqrstuvwxyz") {
                    const other = word.slice(0, i) + ch + word.slice(i + 1);
                    if (unused.delete(other)) next.push(other);
                }
        level = next;
    }
    return 0;
};
