// Mistake: Exact words are kept in a plain object, which already has a property named constructor.
// Breaks on: A search for the word constructor that was never added.

class WordDictionary {
    constructor() {
        this.words = {};
        this.byLength = {};
    }

    addWord(word) {
        this.words[word] = true;
        (this.byLength[word.length] ??= []).push(word);
    }

    search(word) {
        if (!word.includes(".")) return word in this.words;
        const pattern = new RegExp(word);
        return (this.byLength[word.length] ?? []).some((w) => pattern.test(w));
    }
}
