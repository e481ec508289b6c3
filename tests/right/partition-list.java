class Solution {
    public ListNode partition(ListNode head, int x) {
        ListNode small = new ListNode(), big = new ListNode();
        ListNode s = small, b = big;
        for (; head != null; head = head.next) {
            if (head.val < x) {
                s.next = head;
                s = head;
            } else {
                b.next = head;
                b = head;
            }
        }
        b.next = null;
        s.next = big.next;
        return small.next;
    }
}
