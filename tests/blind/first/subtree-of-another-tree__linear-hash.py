# Mistake: Subtrees are compared by a linear hash, in which the left-right and right-left grandchildren weigh the same.
# Breaks on: Trees that differ by swapping the two inner grandchildren.

class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        MOD = (1 << 61) - 1

        def digest(node, seen):
            if not node:
                return 7
            value = (
                node.val
                + 10007
                + 1000003 * digest(node.left, seen)
                + 998244353 * digest(node.right, seen)
            ) % MOD
            seen.add(value)
            return value

        hashes = set()
        digest(root, hashes)
        return digest(subRoot, set()) in hashes
