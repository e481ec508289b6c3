package com.example.solutions;

import com.example.common.Notes;
import com.example.common.Printer;
import javax.swing.tree.TreeNode;
import org.junit.jupiter.api.Test;

import static org.junit.jupiter.api.Assertions.assertEquals;

@Notes("A file as it is kept in a repository.")
public class _206 {
    private static final Printer PRINTER = new Printer();

    public class ListNode {
        final int val;
        ListNode next;

        ListNode(int[] values) {
            val = values[0];
        }

        ListNode(int val) {
            this.val = val;
        }

        ListNode self() {
            return this;
        }
    }

    class Solution1 implements Approach {
        @Override
        public ListNode same(ListNode x) {
            return new TreeNode(1).val == 1 ? x.self() : null;
        }
    }

    class Solution2 {
        public ListNode same(ListNode x) {
            return null;
        }
    }

    @Test
    void keepsTheList() {
        assertEquals(null, new Solution1().same(null));
    }

    private static void show() {
        PRINTER.print(Lists.of(1, 2));
    }

    public static void main(String[] arguments) {
        show();
    }
}
