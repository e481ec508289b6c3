// Mistake: Words and prefixes are kept in plain objects, so an inherited property looks like an added word.
// Breaks on: It fails on a search for the word constructor.
class Trie {
    constructor() {
        this.words = {};
        this.prefixes = {};
    }

    insert(word) {
        this.words[word] = true;
        for (let i = 1; i <= word.length; i++) this.prefixes[word.slice(0, i)] = true;
    }

    search(word) {
        return Boolean(this.words[word]);
    }

    startsWith(prefix) {
        return Boolean(this.prefixes[prefix]);
    }
}
