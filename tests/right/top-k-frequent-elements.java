package org.example.heap;

import java.util.*;
import java.util.stream.*;
import org.junit.jupiter.api.*;

class Solution {
    // Contamos y ordenamos por frecuencia
    public int[] topKFrequent(int[] nums, int k) {
        Map<Integer, Integer> freq = new HashMap<>();
        for (int x : nums) freq.merge(x, 1, Integer::sum);
        return freq.entrySet().stream()
                .sorted(Map.Entry.<Integer, Integer>comparingByValue().reversed())
                .limit(k).mapToInt(Map.Entry::getKey).toArray();
    }
}

class SolutionTest {
    @Test
    @DisplayName("ejemplo número 1")
    void ejemplo() {
        Assertions.assertArrayEquals(new int[] {1, 2}, new Solution().topKFrequent(new int[] {1, 1, 1, 2, 2, 3}, 2));
    }
}
