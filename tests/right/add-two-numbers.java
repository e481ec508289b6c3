package org.example.leetcode;

class ListNode {
    int val;
    ListNode next;

    ListNode() {}
    ListNode(int val) { this.val = val; }
    ListNode(int val, ListNode next) { this.val = val; this.next = next; }

    @Override
    public String toString() {
        return next == null ? "" + val : val + " -> " + next;
    }
}

public class AddTwoNumbers {
    // Складываем столбиком, не забывая про перенос
    public ListNode addTwoNumbers(ListNode l1, ListNode l2) {
        ListNode dummy = new ListNode(), t = dummy;
        int carry = 0;
        while (l1 != null || l2 != null || carry > 0) {
            if (l1 != null) { carry += l1.val; l1 = l1.next; }
            if (l2 != null) { carry += l2.val; l2 = l2.next; }
            t.next = new ListNode(carry % 10);
            t = t.next;
            carry /= 10;
        }
        return dummy.next;
    }

    public static void main(String[] args) {
        System.out.println(new AddTwoNumbers().addTwoNumbers(new ListNode(5), new ListNode(7)));
    }
}
