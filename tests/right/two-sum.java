package org.example.arrays;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

public class TwoSum {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> seen = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            Integer j = seen.get(target - nums[i]);
            if (j != null) return new int[] {i, j};
            seen.put(nums[i], i);
        }
        throw new IllegalArgumentException("no solution");
    }

    @Test
    void example() {
        assertArrayEquals(new int[] {1, 0}, twoSum(new int[] {2, 7, 11, 15}, 9));
    }
}
