// Mistake: A dot in the last place succeeds whenever the node has any child, whether or not a word ends there.
// Breaks on: It fails on a pattern that ends in a dot and fits only a prefix, while some word has its length.
class WordDictionary {
    constructor() {
        this.root = { next: new Map(), end: false };
        this.lengths = new Set();
    }

    addWord(word) {
        let node = this.root;
        for (const ch of word) {
            if (!node.next.has(ch)) node.next.set(ch, { next: new Map(), end: false });
            node = node.next.get(ch);
        }
        node.end = true;
        this.lengths.add(word.length);
    }

    search(word) {
        const fits = (node, i) => {
            if (!node) return false;
            if (i === word.length) return node.end;
            if (word[i] !== ".") return fits(node.next.get(word[i]), i + 1);
            if (i === word.length - 1) return node.next.size > 0;
            return [...node.next.values()].some((child) => fits(child, i + 1));
        };
        return this.lengths.has(word.length) && fits(this.root, 0);
    }
}
