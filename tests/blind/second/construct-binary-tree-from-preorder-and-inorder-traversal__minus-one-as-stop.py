# Mistake: The value minus one marks the absence of a stop value, although a node may hold it.
# Breaks on: It fails on a tree with minus one on its right edge.
class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> Optional[TreeNode]:
        pre, ino = deque(preorder), deque(inorder)

        def build(stop):
            if not pre or ino[0] == stop:
                return None
            node = TreeNode(pre.popleft())
            node.left = build(node.val)
            ino.popleft()
            node.right = build(stop)
            return node

        return build(-1)
