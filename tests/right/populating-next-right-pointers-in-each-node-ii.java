class Solution {
    public Node connect(Node root) {
        var level = root;
        while (level != null) {
            var dummy = new Node();
            var tail = dummy;
            for (var p = level; p != null; p = p.next) {
                if (p.left != null) { tail.next = p.left; tail = tail.next; }
                if (p.right != null) { tail.next = p.right; tail = tail.next; }
            }
            level = dummy.next;
        }
        return root;
    }
}
