class Solution {
    public List<String> echo(List<String> words, char[] letters, boolean[] flags, double[] numbers, long big) {
        int raised = 0;
        for (boolean flag : flags) raised += flag ? 1 : 0;
        words.addAll(List.of(new String(letters), "" + raised, "" + numbers[0], "" + big));
        return words;
    }

    public boolean isEmpty(String text) {
        return text.isEmpty();
    }

    public double[] halve(double[] numbers) {
        return Arrays.stream(numbers).map(number -> number / 2).toArray();
    }

    public static Collection<Long> successors(long[] numbers) {
        return LongStream.of(numbers).mapToObj(number -> number + 1).toList();
    }

    public List<int[]> transpose(int[][] grid) {
        List<int[]> columns = new ArrayList<>();
        for (int c = 0; grid.length > 0 && c < grid[0].length; c++) {
            int column = c;
            columns.add(Arrays.stream(grid).mapToInt(row -> row[column]).toArray());
        }
        return columns;
    }

    int keepEven(int[] nums) {
        int count = 0;
        for (int number : nums) if (number % 2 == 0) nums[count++] = number;
        return count;
    }

    public ListNode reverseLast(ListNode[] lists) {
        ListNode head = null;
        for (ListNode node = lists[lists.length - 1]; node != null; node = node.next) head = new ListNode(node.val, head);
        return head;
    }

    public void dropSecond(ListNode head) {
        head.next = head.next.next;
    }

    public TreeNode mirror(TreeNode root) {
        return root == null ? null : new TreeNode(root.val, mirror(root.right), mirror(root.left));
    }

    public TreeNode leftOf(TreeNode root, TreeNode node) {
        return node.left;
    }

    public void fill(char[][] board) {
        fill(board, 0, 0);
    }

    private void fill(char[][] board, int r, int c) {
        if (r < 0 || c < 0 || r == board.length || c == board[r].length || board[r][c] != 'O') return;
        board[r][c] = 'X';
        for (int[] side : new int[][] {{0, 1}, {0, -1}, {1, 0}, {-1, 0}}) fill(board, r + side[0], c + side[1]);
    }
}

class Tally {
    private final Set<Integer> items = new TreeSet<>();

    public Tally(int first) {
        items.add(first);
    }

    public boolean add(int item) {
        return items.add(item);
    }

    public Set<Integer> all() {
        return items;
    }
}

public class Codec {
    public String encode(List<String> words) {
        return words.stream().map(word -> word + "\n").collect(Collectors.joining());
    }

    public String[] decode(String text) {
        return text.lines().toArray(String[]::new);
    }
}
