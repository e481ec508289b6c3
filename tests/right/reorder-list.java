class Solution {
    public void reorderList(ListNode head) {
        ListNode slow = head, fast = head.next;
        while (fast != null && fast.next != null) { slow = slow.next; fast = fast.next.next; }
        ListNode cur = slow.next, prev = null;
        slow.next = null;
        while (cur != null) { ListNode n = cur.next; cur.next = prev; prev = cur; cur = n; }
        while (prev != null) {
            ListNode a = head.next, b = prev.next;
            head.next = prev;
            prev.next = a;
            head = a;
            prev = b;
        }
    }
}
