class Solution {
    public boolean wordPattern(String pattern, String s) {
        String[] words = s.split(" ");
        if (words.length != pattern.length()) return false;
        Map<Object, Integer> last = new HashMap<>();
        for (int i = 0; i < words.length; i++) {
            if (last.put(pattern.charAt(i), i) != last.put(words[i], i)) return false;
        }
        return true;
    }
}
