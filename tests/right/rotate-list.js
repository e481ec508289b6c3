var rotateRight = function(head, k) {
    if (!head) return null;
    let n = 1, tail = head;
    while (tail.next) {
        tail = tail.next;
        n++;
    }
    tail.next = head;
    for (let i = n - k % n; i > 0; i--) tail = tail.next;
    const res = tail.next;
    tail.next = null;
    return res;
};
