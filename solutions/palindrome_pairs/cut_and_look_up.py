# In a pair, the shorter word mirrors one end of the longer, whose rest is a palindrome. So cut
# each word everywhere, and look up one piece among the reversed words whenever the other is a
# palindrome.
# Time O(n k^2) for n words of k letters, space O(n k).


class Solution:
    def palindromePairs(self, words: list[str]) -> list[list[int]]:
        index_of_reverse = {word[::-1]: index for index, word in enumerate(words)}
        pairs = []
        for index, word in enumerate(words):
            reverse = word[::-1]
            for cut in range(len(word) + 1):
                head, tail = word[:cut], word[cut:]
                # A tail is a palindrome exactly when the reversed word starts with it.
                if reverse.startswith(tail) and index_of_reverse.get(head, index) != index:
                    pairs.append([index, index_of_reverse[head]])
                # At cut 0, a partner of the same length finds the pair in its own turn.
                if cut > 0 and reverse.endswith(head) and index_of_reverse.get(tail, index) != index:
                    pairs.append([index_of_reverse[tail], index])
        return pairs
