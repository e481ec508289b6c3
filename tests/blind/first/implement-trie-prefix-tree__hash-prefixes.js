// Mistake: Words and prefixes are stored only as 32-bit polynomial hashes with base 32.
// Breaks on: Long words that differ only before their last seven letters.

class Trie {
    constructor() {
        this.words = new Set();
        this.prefixes = new Set();
    }

    step(hash, ch) {
        return (hash << 5) | (ch.charCodeAt(0) - 96);
    }

    insert(word) {
        let hash = 0;
        for (const ch of word) {
            hash = this.step(hash, ch);
            this.prefixes.add(hash);
        }
        this.words.add(hash);
    }

    search(word) {
        return this.words.has([...word].reduce(this.step, 0));
    }

    startsWith(prefix) {
        return this.prefixes.has([...prefix].reduce(this.step, 0));
    }
}
