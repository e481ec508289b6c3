/*
// Definition for a Node.
class Node {
    int val;
    Node next;
    Node random;

    public Node(int val) {
        this.val = val;
        this.next = null;
        this.random = null;
    }
}
*/

class Solution {
    public Node copyRandomList(Node head) {
        for (Node p = head; p != null; p = p.next.next) {
            Node c = new Node(p.val);
            c.next = p.next;
            p.next = c;
        }
        for (Node p = head; p != null; p = p.next.next) {
            if (p.random != null) p.next.random = p.random.next;
        }
        Node dummy = new Node(0), tail = dummy;
        for (Node p = head; p != null; p = p.next) {
            tail.next = p.next;
            tail = tail.next;
            p.next = tail.next;
        }
        return dummy.next;
    }
}
