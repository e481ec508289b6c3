class Solution:
    def palindromePairs(self, words: List[str]) -> List[List[int]]:
        rev = {w[::-1]: i for i, w in enumerate(words)}
        res = []
        for i, w in enumerate(words):
            for c in range(len(w) + 1):
                a, b = w[:c], w[c:]
                j = rev.get(a)
                if j and j != i and b == b[::-1]:
                    res.append([i, j])
                j = rev.get(b)
                if c and j and j != i and a == a[::-1]:
                    res.append([j, i])
        return res
