function mergeKLists(lists: Array<ListNode | null>): ListNode | null {
    const pq = new MinPriorityQueue<ListNode>((n) => n.val);
    for (const l of lists) if (l) pq.enqueue(l);
    const dummy = new ListNode();
    let t = dummy;
    while (!pq.isEmpty()) {
        t.next = pq.dequeue();
        t = t.next;
        if (t.next) pq.enqueue(t.next);
    }
    return dummy.next;
};
