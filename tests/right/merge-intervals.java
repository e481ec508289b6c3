class Solution {
    public int[][] merge(int[][] intervals) {
        Arrays.sort(intervals, (a, b) -> a[0] - b[0]);
        LinkedList<int[]> out = new LinkedList<>();
        for (int[] i : intervals) {
            if (out.isEmpty() || out.getLast()[1] < i[0]) out.add(i);
            else out.getLast()[1] = Math.max(out.getLast()[1], i[1]);
        }
        return out.toArray(int[][]::new);
    }
}
