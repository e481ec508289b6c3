class Solution {
    public List<List<Integer>> palindromePairs(String[] words) {
        List<List<Integer>> res = new ArrayList<>();
        for (int i = 0; i < words.length; i++)
            for (int j = 0; j < words.length; j++) {
                if (i == j) continue;
                String s = words[i] + words[j];
                if (new StringBuilder(s).reverse().toString().equals(s)) res.add(Arrays.asList(i, j));
            }
        return res;
    }
}
