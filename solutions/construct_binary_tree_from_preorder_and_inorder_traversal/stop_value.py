# Read both lists once. A left subtree ends when the inorder list reaches its
# parent, and a right subtree ends where its parent's subtree does.
# Time O(n), extra space O(n) for the two queues.

from collections import deque
from typing import Optional


class Solution:
    def buildTree(self, preorder: list[int], inorder: list[int]) -> Optional[TreeNode]:
        to_create, to_pass = deque(preorder), deque(inorder)

        def build(stop: Optional[int]) -> Optional[TreeNode]:
            if not to_pass or to_pass[0] == stop:
                return None
            node = TreeNode(to_create.popleft())
            node.left = build(node.val)
            to_pass.popleft()
            node.right = build(stop)
            return node

        return build(None)
