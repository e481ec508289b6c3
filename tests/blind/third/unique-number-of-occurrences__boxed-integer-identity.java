class Solution {
    public boolean uniqueOccurrences(int[] arr) {
        Map<Integer, Integer> count = new HashMap<>();
        for (int x : arr) count.merge(x, 1, Integer::sum);
        List<Integer> counts = new ArrayList<>(count.values());
        Collections.sort(counts);
        for (int i = 1; i < counts.size(); i++)
            if (counts.get(i) == counts.get(i - 1)) return false;
        return true;
    }
}
