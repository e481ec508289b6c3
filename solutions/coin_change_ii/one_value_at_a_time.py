# Count the ways for every amount, admitting one coin value at a time so that order plays no part.
# Time O(amount * coins), space O(amount).


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
