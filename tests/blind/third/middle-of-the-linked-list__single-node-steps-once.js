var middleNode = function(head) {
    let slow = head, fast = head;
    do {
        slow = slow.next;
        fast = fast.next?.next;
    } while (fast && fast.next);
    return slow;
};
