package matrix;

import java.util.Arrays;
import java.util.Scanner;

public final class RotateImage {
    // 전치한 뒤 각 행을 뒤집는다
    public static void rotate(int[][] m) {
        int n = m.length;
        for (int i = 0; i < n; i++) for (int j = 0; j < i; j++) swap(m, i, j, j, i);
        for (int i = 0; i < n; i++) for (int j = 0; j < n / 2; j++) swap(m, i, j, i, n - 1 - j);
    }

    private static void swap(int[][] m, int a, int b, int c, int d) {
        int t = m[a][b];
        m[a][b] = m[c][d];
        m[c][d] = t;
    }

    public static void main(String[] args) {
        int[][] m = {{1, 2}, {3, 4}};
        rotate(m);
        System.out.println(Arrays.deepToString(m));
    }
}
