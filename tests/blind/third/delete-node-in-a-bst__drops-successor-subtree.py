class Solution:
    def deleteNode(self, root: Optional[TreeNode], key: int) -> Optional[TreeNode]:
        if not root:
            return None
        if key < root.val:
            root.left = self.deleteNode(root.left, key)
        elif key > root.val:
            root.right = self.deleteNode(root.right, key)
        elif not root.left or not root.right:
            return root.left or root.right
        else:
            parent, succ = root, root.right
            while succ.left:
                parent, succ = succ, succ.left
            root.val = succ.val
            if parent is root:
                parent.right = succ.right
            else:
                parent.left = None
        return root
