class Solution {
    public ListNode mergeKLists(ListNode[] lists) {
        PriorityQueue<ListNode> pq = new PriorityQueue<>(Comparator.comparingInt(n -> n.val));
        for (ListNode l : lists) if (l != null) pq.offer(l);
        ListNode dummy = new ListNode(), t = dummy;
        while (!pq.isEmpty()) {
            t.next = pq.poll();
            t = t.next;
            if (t.next != null) pq.offer(t.next);
        }
        return dummy.next;
    }
}
