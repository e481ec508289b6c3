type Trie struct {
    kids [26]*Trie
    end  bool
}

func Constructor() Trie { return Trie{} }

func (t *Trie) Insert(word string) {
    for _, c := range word {
        if t.kids[c-'a'] == nil {
            t.kids[c-'a'] = new(Trie)
        }
        t = t.kids[c-'a']
    }
    t.end = true
}

func (t *Trie) find(s string) *Trie {
    for i := 0; i < len(s) && t != nil; i++ {
        t = t.kids[s[i]-'a']
    }
    return t
}

func (t *Trie) Search(word string) bool {
    n := t.find(word)
    return n != nil && n.end
}

func (t *Trie) StartsWith(prefix string) bool { return t.find(prefix) != nil }
