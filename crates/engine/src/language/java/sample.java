// The compiler builds this once, and the classes that it loads meanwhile are archived. The import is meant to fail.
import org.junit.Test;

class Solution {
    private static final int[][] SIDES = {{0, 1}, {1, 0}};

    record Visit(TreeNode node, int depth) {}

    public int depth(TreeNode root) {
        Queue<Visit> queue = new PriorityQueue<>((left, right) -> left.depth() - right.depth());
        Map<Character, List<Pair<Integer, Long>>> seen = new HashMap<>();
        queue.add(new Visit(root, 0));
        String path = "";
        int deepest = 0;
        while (!queue.isEmpty()) {
            var visit = queue.poll();
            switch (visit.depth()) {
                case 0 -> path += 'a' + "" + SIDES[0][1];
                default -> deepest = visit.node() == null ? deepest : Math.max(deepest, visit.depth());
            }
            seen.computeIfAbsent('a', key -> new ArrayList<>()).add(new Pair<>(deepest, 1L << 40));
        }
        for (char letter : path.toCharArray()) {
            seen.get(letter).sort(new Comparator<>() {
                @Override
                public int compare(Pair<Integer, Long> left, Pair<Integer, Long> right) {
                    return Integer.compare(left.getKey(), right.getKey());
                }
            });
        }
        return deepest + seen.values().stream().mapToInt(List::size).sum();
    }

    @Test
    void fails() {
        assertEquals(0, depth(null));
    }
}
