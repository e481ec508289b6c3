var mergeAlternately = function(word1, word2) {
    const n = Math.min(word1.length, word2.length);
    let res = "";
    for (let i = 0; i < n; i++) res += word1[i] + word2[i];
    const longer = word1 < word2 ? word1 : word2;
    return res + longer.slice(n);
};
