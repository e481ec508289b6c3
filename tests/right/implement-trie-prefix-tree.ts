class TrieNode {
    children = new Map<string, TrieNode>();
    end = false;
}

class Trie {
    root = new TrieNode();

    insert(word: string): void {
        let n = this.root;
        for (const c of word) {
            if (!n.children.has(c)) n.children.set(c, new TrieNode());
            n = n.children.get(c)!;
        }
        n.end = true;
    }

    search(word: string): boolean { return this.find(word)?.end ?? false; }

    startsWith(prefix: string): boolean { return !!this.find(prefix); }

    private find(s: string): TrieNode | undefined {
        let n: TrieNode | undefined = this.root;
        for (const c of s) n = n?.children.get(c);
        return n;
    }
}
