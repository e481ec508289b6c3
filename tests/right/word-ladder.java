import java.util.*;
import javafx.util.Pair;

class Solution {
    public int ladderLength(String beginWord, String endWord, List<String> wordList) {
        Set<String> dict = new HashSet<>(wordList);
        Queue<Pair<String, Integer>> q = new LinkedList<>();
        q.add(new Pair<>(beginWord, 1));
        while (!q.isEmpty()) {
            Pair<String, Integer> p = q.remove();
            if (p.getKey().equals(endWord)) return p.getValue();
            for (int i = 0; i < beginWord.length(); i++) {
                char[] w = p.getKey().toCharArray();
                for (char c = 'a'; c <= 'z'; c++) {
                    w[i] = c;
                    String s = new String(w);
                    if (dict.remove(s)) q.add(new Pair<>(s, p.getValue() + 1));
                }
            }
        }
        return 0;
    }
}
