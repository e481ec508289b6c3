// Mistake: The values are counting-sorted with byte counters.
// Breaks on: A value that appears 256 times or more.

var mergeKLists = function (lists) {
    const count = new Uint8Array(20001);
    for (let node of lists) for (; node; node = node.next) count[node.val + 10000]++;
    let head = null;
    for (let i = 20000; i >= 0; i--)
        for (let n = 0; n < count[i]; n++) head = new ListNode(i - 10000, head);
    return head;
};
