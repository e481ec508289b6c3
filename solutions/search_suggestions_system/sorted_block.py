# In sorted order, the names with a prefix form a block that starts at the first name not less
# than it. Find that by binary search, and test three names.
# Time O(n log n) comparisons to sort and O(log n) for each letter; extra space O(1).

from bisect import bisect_left


class Solution:
    def suggestedProducts(self, products: list[str], searchWord: str) -> list[list[str]]:
        products.sort()
        suggestions = []
        for length in range(1, len(searchWord) + 1):
            prefix = searchWord[:length]
            first = bisect_left(products, prefix)
            suggestions.append([name for name in products[first : first + 3] if name.startswith(prefix)])
        return suggestions
