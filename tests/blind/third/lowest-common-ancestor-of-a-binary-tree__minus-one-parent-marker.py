class Solution:
    def lowestCommonAncestor(self, root: 'TreeNode', p: 'TreeNode', q: 'TreeNode') -> 'TreeNode':
        parent, nodes = {root.val: -1}, {}
        stack = [root]
        while stack:
            node = stack.pop()
            nodes[node.val] = node
            for child in (node.left, node.right):
                if child:
                    parent[child.val] = node.val
                    stack.append(child)
        seen = set()
        v = p.val
        while v != -1:
            seen.add(v)
            v = parent[v]
        v = q.val
        while v != -1:
            if v in seen:
                return nodes[v]
            v = parent[v]
        return root
