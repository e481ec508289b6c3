package easy;

import java.util.*;

public class IntersectionOfTwoLinkedLists {
    static class ListNode {
        int val;
        ListNode next;

        ListNode(int x) {
            val = x;
        }
    }

    private static int length(ListNode n) {
        int len = 0;
        for (; n != null; n = n.next) len++;
        return len;
    }

    public static ListNode getIntersectionNode(ListNode headA, ListNode headB) {
        int a = length(headA), b = length(headB);
        for (; a > b; a--) headA = headA.next;
        for (; b > a; b--) headB = headB.next;
        while (headA != headB) {
            headA = headA.next;
            headB = headB.next;
        }
        return headA;
    }

    public static void main(String[] args) {
        ListNode a = new ListNode(4), b = new ListNode(5);
        a.next = b.next = new ListNode(8);
        System.out.println(getIntersectionNode(a, b).val);
    }
}
