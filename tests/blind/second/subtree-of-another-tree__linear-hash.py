# Mistake: Subtrees are compared only by a linear hash with small multipliers.
# Breaks on: It fails on different subtrees with the same hash.
class Solution:
    def isSubtree(self, root: Optional[TreeNode], subRoot: Optional[TreeNode]) -> bool:
        def digest(node, seen):
            if not node:
                return 7
            value = (
                node.val + 31 * digest(node.left, seen) + 37 * digest(node.right, seen)
            )
            value %= 10**9 + 7
            seen.add(value)
            return value

        hashes = set()
        digest(root, hashes)
        return digest(subRoot, set()) in hashes
