class Solution {
    TreeMap<Integer, Integer> map = new TreeMap<>();
    Random rnd = new Random();
    int total;

    public Solution(int[] w) {
        for (int i = 0; i < w.length; i++) map.put(total += w[i], i);
    }

    public int pickIndex() {
        return map.higherEntry(rnd.nextInt(total)).getValue();
    }
}
