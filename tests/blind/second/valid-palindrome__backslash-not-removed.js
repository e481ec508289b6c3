// Mistake: Characters are kept unless they are punctuation from a typed list, which leaves out the backslash.
// Breaks on: It fails on a string that holds a backslash.
var isPalindrome = function (s) {
    const kept = s.toLowerCase().replace(/[ !"#$%&'()*+,\-./:;<=>?@[\]^_`{|}~]/g, "");
    return kept === [...kept].reverse().join("");
};
