package busca.binaria;

// Simula a API do LeetCode para rodar localmente
class GuessGame {
    int pick = 6;

    int guess(int num) {
        return Integer.compare(pick, num);
    }
}

public class Solution extends GuessGame {
    public int guessNumber(int n) {
        int lo = 1, hi = n;
        while (true) {
            int meio = lo + (hi - lo) / 2;
            int r = guess(meio);
            if (r == 0) return meio;
            if (r < 0) hi = meio - 1;
            else lo = meio + 1;
        }
    }

    public static void main(String[] args) {
        System.out.println(new Solution().guessNumber(10));
    }
}
