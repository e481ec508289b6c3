package com.example.leetcode.linkedlist;

import com.example.leetcode.common.ListNode;

/**
 * 142. 环形链表 II
 *
 */
public class LinkedListCycleII {
    public ListNode detectCycle(ListNode head) {
        ListNode slow = head, fast = head;
        while (fast != null && fast.next != null) {
            slow = slow.next;
            fast = fast.next.next;
            if (slow == fast) { // 相遇后，从头再走
                ListNode p = head;
                while (p != slow) {
                    p = p.next;
                    slow = slow.next;
                }
                return p;
            }
        }
        return null;
    }

    public static void main(String[] args) {
        ListNode a = new ListNode(1);
        a.next = new ListNode(2);
        a.next.next = a;
        System.out.println(new LinkedListCycleII().detectCycle(a).val);
    }
}
